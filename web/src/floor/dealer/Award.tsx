import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useMe } from "../../api/session";
import type { LiveHandView } from "../../generated/socket";
import { potsName } from "../../table/names";
import { Button, Checkbox, Dialog, FieldGroup, Form, SelectField, SubmitButton } from "../../ui";
import { useDealing } from "./context";
import { ReasonField } from "./Undo";

function AwardDialog({ hand, onClose }: { hand: LiveHandView; onClose: () => void }) {
  const intl = useIntl();
  const { who, figure, enter } = useDealing();
  const [pot, setPot] = useState(0);
  const [seats, setSeats] = useState<number[]>([]);
  const [reason, setReason] = useState("");
  const count = Math.max(...hand.wins.map((win) => win.pot)) + 1;
  const pots = Array.from({ length: count }, (_, n) => {
    const paid = hand.wins.reduce((sum, win) => sum + (win.pot === n ? win.amount : 0), 0);
    return { value: n, label: `${potsName(intl, n, n, count)} · ${figure(paid)}` };
  });
  const nobody = intl.formatMessage({ id: "dealer.awardNobody", defaultMessage: "Choose who gets it." });
  function award() {
    enter({ type: "award-pot", pot, seats, reason });
    onClose();
  }
  return (
    <Dialog title={<FormattedMessage id="dealer.awardTitle" defaultMessage="Award a pot otherwise" />} onClose={onClose}>
      <Form onSubmit={award}>
        <SelectField
          name="pot"
          label={<FormattedMessage id="dealer.awardPot" defaultMessage="Pot" />}
          options={pots}
          value={pot}
          onChange={setPot}
        />
        <FieldGroup
          name="seats"
          label={<FormattedMessage id="dealer.awardTo" defaultMessage="In equal shares to" />}
          problem={seats.length === 0 ? nobody : undefined}
        >
          <div className="dealer-answers">
            {hand.players.map(({ seat }) => (
              <Checkbox
                key={seat}
                name={`seat-${seat}`}
                label={who(seat)}
                value={seats.includes(seat)}
                onChange={(on) => setSeats(on ? [...seats, seat] : seats.filter((it) => it !== seat))}
              />
            ))}
          </div>
        </FieldGroup>
        <ReasonField value={reason} onChange={setReason} />
        <SubmitButton>
          <FormattedMessage id="dealer.awardIt" defaultMessage="Award the pot" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

export function AwardButton({ hand }: { hand: LiveHandView }) {
  const { table } = useDealing();
  const [open, setOpen] = useState(false);
  if (!useMe().permissions.includes("run-tables") || table.final) return null;
  return (
    <>
      <Button onPress={() => setOpen(true)}>
        <FormattedMessage id="dealer.award" defaultMessage="Award otherwise" />
      </Button>
      {open && <AwardDialog hand={hand} onClose={() => setOpen(false)} />}
    </>
  );
}
