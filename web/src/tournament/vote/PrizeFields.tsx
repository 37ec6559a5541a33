import { FormattedMessage, useIntl } from "react-intl";
import type { Prizes } from "../../generated/socket";
import { sure } from "../../lobby/StakeFields";
import { useCash } from "../../table/cash/context";
import { AmountField, FieldGroup, SelectField } from "../../ui";
import { placeName } from "../names";

const PERCENT = { decimals: 2 };
const USUAL_SHARES = [[100], [65, 35], [50, 30, 20], [40, 30, 20, 10], [35, 25, 20, 12, 8]];

/** Each place's prize is in hundredths of a percent, or in money. It is null while its text is not a number. */
export interface PrizeDraft {
  kind: Prizes["kind"];
  places: (number | null)[];
}

export function prizesOf({ kind, places }: PrizeDraft): Prizes {
  return {
    kind,
    percent: kind === "percent" ? places.map((share) => sure(share) / 100) : [],
    amounts: kind === "fixed" ? places.map(sure) : [],
  };
}

interface PrizeFieldsProps {
  value: PrizeDraft;
  buyIn: number;
  onChange: (value: PrizeDraft) => void;
}

export function PrizeFields({ value: { kind, places }, buyIn, onChange }: PrizeFieldsProps) {
  const intl = useIntl();
  const { currency, settings } = useCash();
  function lay(kind: Prizes["kind"], count: number) {
    const whole = kind === "fixed" ? 2 * buyIn : 10_000;
    onChange({ kind, places: (USUAL_SHARES[count - 1] ?? []).map((share) => Math.floor((whole * share) / 100)) });
  }
  const kindName = (kind: string) =>
    intl.formatMessage(
      {
        id: "propose.prizeKind",
        defaultMessage:
          "{kind, select, winner {Winner takes all} percent {Percentages} fixed {Fixed amounts} other {By field size}}",
      },
      { kind },
    );
  const listed = kind === "percent" || kind === "fixed";
  const counts = [2, 3, 4, 5].filter((count) => count <= settings.seats);
  return (
    <>
      <div className="columns">
        <SelectField
          name="prizes"
          label={<FormattedMessage id="propose.prizes" defaultMessage="Prizes" />}
          options={(["winner", "percent", "fixed", "field"] as const).map((value) => ({
            value,
            label: kindName(value),
          }))}
          value={kind}
          onChange={(chosen) => lay(chosen, Math.max(2, places.length))}
        />
        {listed && (
          <SelectField
            name="places"
            label={<FormattedMessage id="propose.places" defaultMessage="Places paid" />}
            options={counts.map((value) => ({ value, label: intl.formatNumber(value) }))}
            value={places.length}
            onChange={(count) => lay(kind, count)}
          />
        )}
      </div>
      {listed && (
        <FieldGroup
          name={kind === "fixed" ? "prizes.amounts" : "prizes.percent"}
          label={<span className="unseen">{kindName(kind)}</span>}
          description={
            <FormattedMessage
              id="propose.prizeHint"
              defaultMessage="{kind, select, fixed {Two buy-ins must cover them. The winner gets the rest of the pool.} other {Percentages of the pool, adding up to 100.}}"
              values={{ kind }}
            />
          }
        >
          <div className="vote-places">
            {places.map((prize, index) => (
              <AmountField
                key={`${kind} ${index}`}
                name={`place-${index}`}
                label={placeName(intl, index + 1)}
                currency={kind === "fixed" ? currency : PERCENT}
                min={1}
                max={kind === "fixed" ? 2 * buyIn : 10_000}
                value={prize}
                onChange={(typed) => onChange({ kind, places: places.with(index, typed) })}
              />
            ))}
          </div>
        </FieldGroup>
      )}
    </>
  );
}
