import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useKeys } from "../../table/acting/useKeys";
import { Dialog, Form, SubmitButton, TextField } from "../../ui";
import { useDuties } from "../duties";
import { isOver, useDealing } from "./context";
import { lineText } from "./lines";
import { Tap } from "./Tap";

export function ReasonField(props: { value: string; onChange: (reason: string) => void; autoFocus?: boolean }) {
  return (
    <TextField
      {...props}
      required
      name="reason"
      maxLength={300}
      label={<FormattedMessage id="dealer.reason" defaultMessage="Reason" />}
      description={
        <FormattedMessage id="dealer.reasonHint" defaultMessage="The log keeps both versions of the hand." />
      }
    />
  );
}

/** A paid hand is reopened with a reason, which also serves the undos that follow it. */
export function Undo() {
  const intl = useIntl();
  const dealing = useDealing();
  const { table, hand, pending, halted, enter } = dealing;
  const [given, setGiven] = useState<{ hand?: number; reason: string }>();
  const [typed, setTyped] = useState<string>();
  const last = hand?.lines.at(-1);
  const may = useDuties();
  const final = table.final || (last?.kind === "award" && !may.floor) || last?.kind === "jackpot";
  const onlyDealt = hand !== null && !last && table.last_paid !== hand.number;
  const reason = given && given.hand === hand?.number ? given.reason : "";
  const needsReason = table.last_paid === hand?.number && (isOver(hand) || !reason);
  const possible = !halted && (pending.length > 0 || (!final && (onlyDealt || last !== undefined)));
  const undo = () => (needsReason ? setTyped("") : enter({ type: "undo-entries", count: 1, reason, by_floor: false }));
  useKeys({ u: possible ? undo : undefined });
  const otherwise = intl.formatMessage(
    {
      id: "dealer.noLine",
      defaultMessage: "{state, select, final {The hand is final} dealt {The deal} other {Nothing entered yet}}",
    },
    { state: final ? "final" : onlyDealt ? "dealt" : "empty" },
  );
  const what = last && !final ? lineText(intl, dealing, last) : otherwise;

  function reopen(reason: string) {
    enter({ type: "undo-entries", count: 1, reason, by_floor: false });
    setGiven({ hand: hand?.number, reason });
    setTyped(undefined);
  }

  return (
    <>
      <Tap className="dealer-undo" size="large" hint="U" isDisabled={!possible} onPress={undo}>
        <FormattedMessage id="dealer.undo" defaultMessage="Undo" /> <span>{what}</span>
      </Tap>
      {typed !== undefined && (
        <Dialog
          title={<FormattedMessage id="dealer.reopen" defaultMessage="Correct a paid hand" />}
          onClose={() => setTyped(undefined)}
        >
          <Form onSubmit={() => reopen(typed)}>
            <p>
              <FormattedMessage
                id="dealer.reopenHint"
                defaultMessage="This takes back “{what}”, and the payout with it."
                values={{ what }}
              />
            </p>
            <ReasonField autoFocus value={typed} onChange={setTyped} />
            <SubmitButton>
              <FormattedMessage id="dealer.takeBack" defaultMessage="Take it back" />
            </SubmitButton>
          </Form>
        </Dialog>
      )}
    </>
  );
}
