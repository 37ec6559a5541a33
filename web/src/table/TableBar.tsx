import type { ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { AddEntry } from "../speed/Entries";
import { Button, IconButton, LinkButton } from "../ui";
import { useCommand, useGame, useTable } from "./context";
import { gameName, stakesName } from "./games";
import { prefer, usePreferences } from "./preferences";

interface TableBarProps {
  onInvite?: () => void;
  onAddChips: () => void;
  onMenu: () => void;
  /** Lies over the table's name. */
  notice: ReactNode;
  children: ReactNode;
}

export function TableBar({ onInvite, onAddChips, onMenu, notice, children }: TableBarProps) {
  const intl = useIntl();
  const send = useCommand();
  const { settings, currency, ownSeat } = useTable();
  const game = useGame();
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
          <h1>{settings.name}</h1>
          <p>
            <FormattedMessage
              id="bar.game"
              defaultMessage="{stakes} · {game}"
              values={{
                stakes: stakesName(intl, { ...settings, ...game }, currency),
                game: <span key="game">{gameName(intl, game)}</span>,
              }}
            />
          </p>
        </div>
        {notice}
      </div>
      <div className="table-tools">
        <AddEntry inBar />
        {ownSeat && (
          <>
            <Button variant="quiet" icon="chips" className="roomy-only" onPress={onAddChips}>
              <FormattedMessage id="bar.add" defaultMessage="Add chips" />
            </Button>
            <Button variant="quiet" icon="leave" className="roomy-only" onPress={() => void send({ type: "leave" })}>
              <FormattedMessage id="bar.leave" defaultMessage="Leave" />
            </Button>
          </>
        )}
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
