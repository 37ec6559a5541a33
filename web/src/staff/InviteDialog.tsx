import { FormattedMessage } from "react-intl";
import { Dialog } from "../ui";

export interface InviteDialogProps {
  /** The table that the invitation leads to, if any. */
  table?: string;
  onClose: () => void;
}

export function InviteDialog({ onClose }: InviteDialogProps) {
  return (
    <Dialog title={<FormattedMessage id="invite.title" defaultMessage="Invite players" />} onClose={onClose}>
      {null}
    </Dialog>
  );
}
