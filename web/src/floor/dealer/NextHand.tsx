import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useKeys } from "../../table/acting/useKeys";
import { straddleOf } from "../../table/games";
import { SelectField } from "../../ui";
import { AwardButton } from "./Award";
import { useDealing } from "./context";
import { Tap } from "./Tap";

const NOBODY = -1;

export function NextHand() {
  const intl = useIntl();
  const { table, hand, settings, pending, halted, enter, figure } = useDealing();
  const [bigBlind, setBigBlind] = useState(NOBODY);
  const [straddle, setStraddle] = useState(NOBODY);
  const ready = table.seats.filter(({ stack, away }) => stack > 0 && !away);
  const seats = ready.map(({ seat, guest }) => ({ value: seat, label: `${seat + 1} · ${guest.nickname}` }));
  const named = (chosen: number) => ready.find(({ seat }) => seat === chosen)?.seat ?? null;
  const mayDeal = ready.length > 1 && !halted && !pending.some(({ type }) => type === "deal-hand");
  const deal = () => enter({ type: "deal-hand", big_blind: named(bigBlind), straddle: named(straddle) });
  useKeys({ d: mayDeal ? deal : undefined });
  const usualBlind = intl.formatMessage(
    {
      id: "dealer.usualBlind",
      defaultMessage: "{first, select, true {Draw at random} other {Next in turn}}",
    },
    { first: String(table.last_paid === null && !hand) },
  );
  const none = intl.formatMessage({ id: "dealer.noStraddle", defaultMessage: "Nobody" });
  return (
    <>
      <h2>
        <FormattedMessage id="dealer.nextHand" defaultMessage="Next hand" />
      </h2>
      <SelectField
        name="big_blind"
        label={<FormattedMessage id="dealer.bigBlind" defaultMessage="Big blind" />}
        options={[{ value: NOBODY, label: usualBlind }, ...seats]}
        value={named(bigBlind) ?? NOBODY}
        onChange={setBigBlind}
      />
      {straddleOf(settings) > 0 && (
        <SelectField
          name="straddle"
          label={intl.formatMessage(
            { id: "dealer.straddle", defaultMessage: "Straddle of {amount}" },
            { amount: figure(straddleOf(settings)) },
          )}
          options={[{ value: NOBODY, label: none }, ...seats]}
          value={named(straddle) ?? NOBODY}
          onChange={setStraddle}
        />
      )}
      {ready.length < 2 && (
        <p className="soft small">
          <FormattedMessage id="dealer.tooFew" defaultMessage="A hand needs two players with chips." />
        </p>
      )}
      <Tap className="dealer-deal" variant="primary" hint="D" isDisabled={!mayDeal} onPress={deal}>
        <FormattedMessage id="dealer.deal" defaultMessage="Deal" />
      </Tap>
      <div className="columns">
        {hand?.stage === "paid" && <AwardButton hand={hand} />}
        {table.last_paid !== null && (
          <a className="button plain" href={`/api/floor/hands/${table.last_paid}/phh`} download>
            <FormattedMessage id="dealer.download" defaultMessage="Save hand as PHH" />
          </a>
        )}
      </div>
    </>
  );
}
