import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { connection } from "../socket/connection";
import { Button, Dialog, Form, SubmitButton } from "../ui";

/** Gives up a shared table's seat in mid-round, so that the others need not wait for the clock (G1). */
export function Leave({ table }: { table: string }) {
  const [asking, setAsking] = useState(false);
  const title = <FormattedMessage id="houseLeave.title" defaultMessage="Leave the table" />;
  async function leave() {
    await connection.do(table, { type: "leave-stool" });
    setAsking(false);
  }
  return (
    <>
      <Button size="compact" onPress={() => setAsking(true)}>
        <FormattedMessage id="houseLeave.open" defaultMessage="Leave" />
      </Button>
      {asking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          <Form onSubmit={leave}>
            <p>
              <FormattedMessage
                id="houseLeave.text"
                defaultMessage="Bets that wait for the deal come back. If you still have a choice to make in this round, you fold, and lose every bet but a Bonus: even an AA bet that has won."
              />
            </p>
            <SubmitButton>{title}</SubmitButton>
          </Form>
        </Dialog>
      )}
    </>
  );
}
