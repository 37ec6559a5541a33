import { FormattedMessage, useIntl } from "react-intl";
import type { Outline } from "../../generated/http";
import type { TournamentSettings, Twister } from "../../generated/socket";
import { useSum } from "../paying";
import { PrizeTable } from "../PrizeTable";
import { useDraft } from "./draft";
import { Times } from "./formats/Twister";

/** An outline, with the settings that it answers: the draft may have moved on. */
export interface Outlined extends Outline {
  settings: TournamentSettings;
}

function Draws({ twister, draws }: { twister: Twister; draws: number[][] }) {
  const intl = useIntl();
  const sum = useSum(useDraft().draft.currency);
  return (
    <table className="figure-table">
      <thead>
        <tr>
          <th scope="col" className="words">
            <FormattedMessage id="outlook.draw" defaultMessage="Draw" />
          </th>
          <th scope="col">
            <FormattedMessage id="outlook.chance" defaultMessage="Chance" />
          </th>
          <th scope="col">
            <FormattedMessage id="outlook.prizes" defaultMessage="Prizes" />
          </th>
        </tr>
      </thead>
      <tbody>
        {twister.odds.map(({ multiplier, chances }, row) => (
          <tr key={multiplier}>
            <th scope="row">
              <Times multiplier={multiplier} />
            </th>
            <td>{intl.formatNumber(chances / twister.out_of, { style: "percent", maximumSignificantDigits: 4 })}</td>
            <td>{draws[row]?.map(sum).join(" / ")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Pools({ outline: { pool, bounty_pool, backing, draws } }: { outline: Outlined }) {
  const intl = useIntl();
  const sum = useSum(useDraft().draft.currency);
  return [
    draws.length === 0 &&
      intl.formatMessage({ id: "outlook.pool", defaultMessage: "Prize pool {pool}" }, { pool: sum(pool) }),
    bounty_pool > 0 &&
      intl.formatMessage({ id: "outlook.bounties", defaultMessage: "Bounties {pool}" }, { pool: sum(bounty_pool) }),
    backing > 0 &&
      intl.formatMessage(
        { id: "outlook.backing", defaultMessage: "The house sets aside {backing}" },
        { backing: sum(backing) },
      ),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Payouts({ outline: { settings, prizes, draws } }: { outline: Outlined }) {
  const { currency } = useDraft().draft;
  if (settings.twister) return <Draws twister={settings.twister} draws={draws} />;
  return <PrizeTable prizes={prizes} currency={currency} satellite={settings.satellite} />;
}
