import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { connection } from "../../socket/connection";
import { Dialog, IconButton, Tabs } from "../../ui";
import { useTable } from "../context";
import { TurnReminder } from "../acting/TurnReminder";
import { Chat, useChatLines } from "./Chat";
import { HandLog } from "./HandLog";
import "./talk.css";

/** Beside the table, where there is room. */
export function TalkPanel() {
  const intl = useIntl();
  return (
    <aside
      className="talk-panel"
      aria-label={intl.formatMessage({ id: "talk.title", defaultMessage: "Chat and hand log" })}
    >
      <section>
        <h2>
          <FormattedMessage id="talk.log" defaultMessage="Hand log" />
        </h2>
        <HandLog />
      </section>
      <section>
        <h2>
          <FormattedMessage id="talk.chat" defaultMessage="Chat" />
        </h2>
        <Chat />
      </section>
    </aside>
  );
}

function TalkSheet({ title, onClose }: { title: string; onClose: () => void }) {
  const intl = useIntl();
  const tabs = [
    { id: "chat", title: intl.formatMessage({ id: "talk.chat", defaultMessage: "Chat" }), content: <Chat /> },
    { id: "log", title: intl.formatMessage({ id: "talk.log", defaultMessage: "Hand log" }), content: <HandLog /> },
  ];
  return (
    <Dialog title={title} onClose={onClose}>
      <TurnReminder onReturn={onClose} />
      <div className="talk-sheet">
        <Tabs label={title} tabs={tabs} />
      </div>
    </Dialog>
  );
}

/** Behind a button, which shows when there is something new to read. */
export function TalkButton() {
  const intl = useIntl();
  const { viewer } = useTable();
  const [open, setOpen] = useState(false);
  const [readAt, setReadAt] = useState(() => connection.now());
  const unread = useChatLines().filter(({ at, player }) => at > readAt && player !== viewer).length;
  const title = intl.formatMessage({ id: "talk.title", defaultMessage: "Chat and hand log" });
  function close() {
    setOpen(false);
    setReadAt(connection.now());
  }
  return (
    <>
      <IconButton
        icon="chat"
        className={unread > 0 && !open ? "unread" : ""}
        label={intl.formatMessage(
          { id: "talk.open", defaultMessage: "{title}{unread, plural, =0 {} other {, # new}}" },
          { title, unread },
        )}
        onPress={() => setOpen(true)}
      />
      {open && <TalkSheet title={title} onClose={close} />}
    </>
  );
}
