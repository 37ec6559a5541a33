import type { ReactNode } from "react";
import type { TournamentOrder } from "../../generated/http";
import { useOnce } from "../../staff/useOnce";
import { Dialog, Form, SubmitButton, toast } from "../../ui";
import { giveOrder, type Tournament } from "../details";

export interface OrderProps {
  tournament: Tournament;
  onClose: () => void;
}

interface OrderDialogProps extends OrderProps {
  title: ReactNode;
  submit: ReactNode;
  danger?: boolean;
  /** Null while a field is unfit. */
  order: TournamentOrder["order"] | null;
  /** What to say once it is done. */
  done?: string;
  children: ReactNode;
}

export function OrderDialog({ tournament, onClose, title, submit, danger, order, done, children }: OrderDialogProps) {
  const once = useOnce();
  function finish() {
    if (done) toast(done);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        currency={tournament.currency}
        onSubmit={() => order && once((id) => giveOrder(tournament.game, order, id)).then(finish)}
      >
        {children}
        <SubmitButton variant={danger ? "danger" : "primary"}>{submit}</SubmitButton>
      </Form>
    </Dialog>
  );
}
