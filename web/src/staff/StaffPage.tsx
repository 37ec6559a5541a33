import type { ReactNode } from "react";
import { defineMessages, useIntl } from "react-intl";
import { Link, Redirect, useLocation } from "wouter";
import { useMe } from "../api/session";
import type { Permission } from "../generated/http";
import { Badge, Page } from "../ui";
import { useDesk, waitingAt } from "./desk";
import "./staff.css";

const titles = defineMessages({
  members: { id: "staff.members", defaultMessage: "Members" },
  requests: { id: "staff.requests", defaultMessage: "Requests" },
  invitations: { id: "staff.invitations", defaultMessage: "Invitations" },
  house: { id: "staff.house", defaultMessage: "House" },
  houseGames: { id: "staff.houseGames", defaultMessage: "House games" },
  jackpot: { id: "staff.jackpot", defaultMessage: "Jackpot" },
  room: { id: "staff.room", defaultMessage: "Room" },
});
type Section = keyof typeof titles;

const SECTIONS: { name: Section; path: string; needs: Permission }[] = [
  { name: "members", path: "/staff", needs: "see-members" },
  { name: "requests", path: "/staff/requests", needs: "see-members" },
  { name: "invitations", path: "/staff/invitations", needs: "invite" },
  { name: "house", path: "/staff/house", needs: "move-chips" },
  { name: "houseGames", path: "/staff/house-games", needs: "run-room" },
  { name: "jackpot", path: "/staff/jackpot", needs: "see-members" },
  { name: "room", path: "/staff/room", needs: "run-room" },
];

/** On a phone the sections scroll sideways. */
function reveal(link: HTMLElement | null) {
  link?.scrollIntoView({ block: "nearest", inline: "center" });
}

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
      <nav className="tab-list" aria-label={title}>
        {sections.map(({ name, path }) => (
          <Link
            key={name}
            href={path}
            className="tab"
            {...(name === current.name && { "aria-current": "page", ref: reveal })}
          >
            {intl.formatMessage(titles[name])}
            {name === "requests" && <WaitingCount />}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  );
}

function WaitingCount() {
  const count = waitingAt(useDesk().data).length;
  return count > 0 && <Badge tone="accent">{count}</Badge>;
}
