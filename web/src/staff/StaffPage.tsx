import { useState, type ReactNode } from "react";
import { useIntl } from "react-intl";
import { Link, Redirect, useLocation } from "wouter";
import { useMe } from "../api/session";
import { Button, Icon, Page } from "../ui";
import { HEADINGS, SECTIONS, type Section } from "./sections";
import "./sections.css";
import "./staff.css";

export function StaffPage({ children }: { children: ReactNode }) {
  const intl = useIntl();
  const { permissions } = useMe();
  const [here] = useLocation();
  const sections = SECTIONS.filter(({ needs }) => permissions.includes(needs));
  const current = sections.find(({ path }) => path === here.replace(/\/$/, ""));
  if (!current) return <Redirect to="/" replace />;
  const title = intl.formatMessage({ id: "staff.title", defaultMessage: "Manage" });
  return (
    <Page title={title}>
      <div className="manage">
        <Sections label={title} sections={sections} current={current} />
        <div className="manage-section">{children}</div>
      </div>
    </Page>
  );
}

/** Beside the screen where there is room. On a phone they fold away under the name of the present one. */
function Sections({ label, sections, current }: { label: string; sections: Section[]; current: Section }) {
  const intl = useIntl();
  const [open, setOpen] = useState(false);
  return (
    <nav className="manage-nav" aria-label={label}>
      <Button className="manage-toggle" aria-expanded={open} onPress={() => setOpen(!open)}>
        <span>{intl.formatMessage(current.title)}</span>
        {!open && sections.map(({ path, Count }) => Count && <Count key={path} />)}
        <span className="soft small">{intl.formatMessage({ id: "staff.sections", defaultMessage: "Sections" })}</span>
        <Icon name="forward" />
      </Button>
      <div className="manage-links">
        {Object.entries(HEADINGS).map(([name, heading]) => {
          const listed = sections.filter(({ under }) => under === name);
          return (
            listed.length > 0 && (
              <div key={name} role="group" aria-labelledby={`manage-${name}`}>
                <p id={`manage-${name}`}>{intl.formatMessage(heading)}</p>
                {listed.map(({ path, title, Count }) => (
                  <Link
                    key={path}
                    href={path}
                    aria-current={path === current.path ? "page" : undefined}
                    onClick={() => setOpen(false)}
                  >
                    {intl.formatMessage(title)}
                    {Count && <Count />}
                  </Link>
                ))}
              </div>
            )
          );
        })}
      </div>
    </nav>
  );
}
