import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { Choice, DraftContext, range, Switch } from "../../lobby/form/controls";
import { rulesOf } from "../../lobby/form/draft";
import { allowed, fitted, mostSeats, settingsOf } from "../../lobby/form/fit";
import { HouseRules } from "../../lobby/form/HouseRules";
import { NameField, useNewDraft } from "../../lobby/form/NewTable";
import { RakeAndJackpot } from "../../lobby/form/RakeAndJackpot";
import { GameFields } from "../../lobby/GameFields";
import { StakeFields } from "../../lobby/StakeFields";
import { CurrencyField, useCashierCurrencies } from "../../money/currencies";
import { requestId } from "../../people/requestId";
import { Form, SubmitButton } from "../../ui";
import { FloorDialog, useShow } from "../dialogs";
import { order } from "../useFloor";

const text: Record<"seats" | "straight" | "straddle" | "straddles", MessageDescriptor> = defineMessages({
  seats: { id: "floor.newGame.seats", defaultMessage: "Seats at a table" },
  straight: { id: "floor.newGame.straight", defaultMessage: "At Six Plus, a straight beats three of a kind" },
  straddle: { id: "floor.newGame.straddle", defaultMessage: "Straddle" },
  straddles: {
    id: "floor.newGame.straddles",
    defaultMessage: "{value, select, none {None} button {On the button} other {Under the gun}}",
  },
});

const CARD_ROOM = { ...rulesOf("card-room"), seats: 9, run_twice: false, cash_out: false, free_blinds: false };

export function NewGame({ taken }: { taken: string[] }) {
  const intl = useIntl();
  const show = useShow();
  const currencies = useCashierCurrencies();
  const [id] = useState(requestId);
  const numbered = (number: number) =>
    intl.formatMessage({ id: "floor.newGame.numbered", defaultMessage: "Game {number}" }, { number });
  const { draft: asked, change } = useNewDraft(numbered, taken, CARD_ROOM);
  const draft = fitted(asked);
  const open = () => order({ type: "open-game", settings: settingsOf(draft) }, id).then(() => show(null));
  return (
    <FloorDialog wide title={<FormattedMessage id="floor.newGame.title" defaultMessage="New live game" />}>
      <Form onSubmit={open} currency={draft.currency}>
        <DraftContext value={{ draft, change }}>
          <div className="table-form">
            <div className="stack">
              <NameField />
              <GameFields game={draft} onChange={change} />
              <Switch name="straight_over_trips" label={text.straight} />
              <CurrencyField
                value={draft.currency.code}
                onChange={(chosen) => change({ currency: currencies.find(({ code }) => code === chosen) })}
              />
              <StakeFields stakes={draft} antes={draft.antes} limit={draft.limit} currency={draft.currency} onChange={change} />
            </div>
            <div className="stack">
              <div className="columns">
                <Choice name="seats" label={text.seats} values={range(2, mostSeats(draft))} />
                {allowed(draft).straddle && (
                  <Choice name="straddle" label={text.straddle} values={STRADDLES} wording={text.straddles} />
                )}
              </div>
              <div className="folded">
                <RakeAndJackpot />
                <HouseRules live />
              </div>
            </div>
          </div>
        </DraftContext>
        <div className="dialog-foot">
          <SubmitButton>
            <FormattedMessage id="floor.newGame.submit" defaultMessage="Open game" />
          </SubmitButton>
        </div>
      </Form>
    </FloorDialog>
  );
}
