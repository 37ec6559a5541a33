import { createContext, use, useState, type ReactNode } from "react";
import type { Currency } from "../money/amount";
import { requestId } from "../people/requestId";
import { Refusal } from "../refusals/refusal";
import { useRefusalText } from "../refusals/useRefusalText";
import { Button, Dialog, Form, SubmitButton, toast } from "../ui";
import type { ButtonProps } from "../ui/Button";
import { useAction } from "../people/useAction";
import { order, type FloorOrder } from "./useFloor";

const ShowContext = createContext<(dialog: ReactNode) => void>(() => undefined);

/** One dialog at a time, which outlives the seat or the row that it was opened from. */
export function Dialogs({ children }: { children: ReactNode }) {
  const [dialog, show] = useState<ReactNode>(null);
  return (
    <ShowContext value={show}>
      {children}
      {dialog}
    </ShowContext>
  );
}

/** Replaces the dialog on show. `null` closes it. */
export const useShow = () => use(ShowContext);

export function FloorDialog(props: { title: ReactNode; wide?: boolean; children: ReactNode }) {
  const show = useShow();
  return <Dialog {...props} onClose={() => show(null)} />;
}

export function DialogButton({ dialog, ...button }: ButtonProps & { dialog: ReactNode }) {
  const show = useShow();
  return <Button {...button} onPress={() => show(dialog)} />;
}

/** An order that takes one tap. */
export function OrderButton({ command, ...button }: ButtonProps & { command: FloorOrder }) {
  const show = useShow();
  const sending = useAction(() => order(command).then(() => show(null)));
  return <Button {...button} isPending={sending.isPending} onPress={() => sending.mutate()} />;
}

interface OrderDialogProps {
  title: ReactNode;
  submit: ReactNode;
  danger?: boolean;
  currency?: Currency;
  /** Called only once every field is fit. */
  command: () => FloorOrder;
  /** What to show when it is done. */
  next?: ReactNode;
  children?: ReactNode;
}

/** A form for one order. If another member of staff got there first, it closes, so that this one sees what they did. */
export function OrderDialog({ title, submit, danger, currency, command, next = null, children }: OrderDialogProps) {
  const show = useShow();
  const refusalText = useRefusalText();
  const [id] = useState(requestId);
  async function send() {
    try {
      await order(command(), id);
      show(next);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "changed-meanwhile")) throw error;
      toast(refusalText(error), "bad");
      show(null);
    }
  }
  return (
    <FloorDialog title={title}>
      <Form onSubmit={send} currency={currency}>
        {children}
        <div className="dialog-foot">
          <SubmitButton variant={danger ? "danger" : "primary"}>{submit}</SubmitButton>
        </div>
      </Form>
    </FloorDialog>
  );
}
