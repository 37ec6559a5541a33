import { lazy, Suspense, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { connection } from "../../socket/connection";
import { IconButton } from "../../ui";
import { useTable } from "../context";
import { Chat, useChatLines } from "./Chat";
import { HandLog } from "./HandLog";
import "./talk.css";

const TalkSheet = lazy(() => import("./TalkSheet"));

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
      <Suspense>{open && <TalkSheet title={title} onClose={close} />}</Suspense>
    </>
  );
}
