import type { ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Button, IconButton, LinkButton } from "../ui";
import { useTable } from "./context";
import { prefer, usePreferences } from "./preferences";

interface TableBarProps {
  onInvite?: () => void;
  subtitle: ReactNode;
  tools: ReactNode;
  onMenu: () => void;
  /** Lies over the table's name. */
  notice: ReactNode;
  children: ReactNode;
}

export function TableBar({ onInvite, subtitle, tools, onMenu, notice, children }: TableBarProps) {
  const intl = useIntl();
  const { name } = useTable();
  const { sound } = usePreferences();
  return (
    <div className="table-bar">
      <LinkButton
        href="/"
        variant="quiet"
        icon="back"
        className="icon-only"
        label={intl.formatMessage({ id: "bar.lobby", defaultMessage: "Lobby" })}
      />
      <div className="table-middle">
        <div className="table-name">
          <h1>{name}</h1>
          <p>{subtitle}</p>
        </div>
        {notice}
      </div>
      <div className="table-tools">
        {tools}
        {onInvite && (
          <Button variant="quiet" icon="invite" className="shrinks" onPress={onInvite}>
            <span>
              <FormattedMessage id="bar.invite" defaultMessage="Invite" />
            </span>
          </Button>
        )}
        <IconButton
          icon={sound ? "sound" : "muted"}
          className="roomy-only"
          label={intl.formatMessage({ id: "bar.sound", defaultMessage: "Sounds" })}
          aria-pressed={sound}
          onPress={() => prefer({ sound: !sound })}
        />
        {children}
        <IconButton
          icon="settings"
          label={intl.formatMessage({ id: "bar.menu", defaultMessage: "Table options" })}
          onPress={onMenu}
        />
      </div>
    </div>
  );
}
