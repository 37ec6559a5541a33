import { FormattedMessage } from "react-intl";
import { Dialog } from "../ui";
import { KeyList } from "./KeyList";

export default function KeysDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={<FormattedMessage id="keys.title" defaultMessage="Keys" />} onClose={onClose}>
      <KeyList />
    </Dialog>
  );
}
