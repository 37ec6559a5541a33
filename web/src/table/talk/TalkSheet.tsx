import { useIntl } from "react-intl";
import { Dialog, Tabs } from "../../ui";
import { TurnReminder } from "../acting/TurnReminder";
import { Chat } from "./Chat";
import { HandLog } from "./HandLog";

export default function TalkSheet({ title, onClose }: { title: string; onClose: () => void }) {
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
