import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { connection } from "../socket/connection";
import { Chat, useChatLines } from "../table/talk/Chat";
import { Banner, Button, Dialog, IconButton } from "../ui";
import { PokerCall } from "./Alerts";
import { useHouse } from "./context";

export function ChatButton() {
  const intl = useIntl();
  const { viewer, own } = useHouse();
  const [open, setOpen] = useState(false);
  const [readAt, setReadAt] = useState(() => connection.now());
  const unread = useChatLines().filter(({ at, player }) => at > readAt && player !== viewer).length;
  const title = intl.formatMessage({ id: "talk.chat", defaultMessage: "Chat" });
  function close() {
    setOpen(false);
    setReadAt(connection.now());
  }
  const back = (
    <Button variant="primary" size="compact" onPress={close}>
      <FormattedMessage id="houseTable.play" defaultMessage="Play" />
    </Button>
  );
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
      {open && (
        <Dialog title={title} onClose={close}>
          <PokerCall />
          {own.decision && (
            <Banner tone="accent" action={back}>
              <FormattedMessage id="houseTable.yourTurn" defaultMessage="It is your turn." />
            </Banner>
          )}
          <div className="house-chat">
            <Chat />
          </div>
        </Dialog>
      )}
    </>
  );
}
