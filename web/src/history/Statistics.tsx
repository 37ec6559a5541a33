import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import type { Counts } from "../generated/http";
import { signed } from "../house/words";

const words = defineMessages({
  vpip: { id: "stats.vpip", defaultMessage: "VPIP" },
  vpipIs: { id: "stats.vpipIs", defaultMessage: "Called or raised before the flop" },
  pfr: { id: "stats.pfr", defaultMessage: "PFR" },
  pfrIs: { id: "stats.pfrIs", defaultMessage: "Raised before the flop" },
  threeBet: { id: "stats.threeBet", defaultMessage: "Three-bet" },
  threeBetIs: { id: "stats.threeBetIs", defaultMessage: "Raised the first raiser" },
  folded: { id: "stats.folded", defaultMessage: "Fold to three-bet" },
  foldedIs: { id: "stats.foldedIs", defaultMessage: "Raised first, and folded to a raise" },
  continued: { id: "stats.continued", defaultMessage: "Continuation bet" },
  continuedIs: { id: "stats.continuedIs", defaultMessage: "Bet the flop as the last raiser" },
  went: { id: "stats.went", defaultMessage: "Went to showdown" },
  wentIs: { id: "stats.wentIs", defaultMessage: "Of the flops that you saw" },
  won: { id: "stats.won", defaultMessage: "Won at showdown" },
  wonIs: { id: "stats.wonIs", defaultMessage: "Took at least part of a pot" },
});

/** Each share's name, and which count it is of which. */
const SHARES = [
  ["vpip", "played", "could_play"],
  ["pfr", "raised", "could_play"],
  ["threeBet", "three_bet", "could_three_bet"],
  ["folded", "folded_to_three_bet", "faced_three_bet"],
  ["continued", "continued", "could_continue"],
  ["went", "showdown", "saw_flop"],
  ["won", "won_showdown", "showdown"],
] as const;

export function Statistics({
  counts,
  blinds,
}: {
  counts: Required<Counts>;
  blinds: { net: number; adjusted: number };
}) {
  const intl = useIntl();
  const rate = (won: number) =>
    signed((100 * won) / counts.hands, (size) => intl.formatNumber(size, { maximumFractionDigits: 1 }));
  return (
    <dl className="statistics">
      <div className="panel">
        <dt>
          <FormattedMessage id="stats.rate" defaultMessage="bb/100" />
        </dt>
        <dd className="figure">{rate(blinds.net)}</dd>
        <dd>
          <FormattedMessage
            id="stats.rateIs"
            defaultMessage="Big blinds in 100 hands; {adjusted} adjusted for {count, plural, one {# all-in} other {# all-ins}}"
            values={{ adjusted: rate(blinds.adjusted), count: counts.all_ins }}
          />
        </dd>
      </div>
      {SHARES.map(([name, times, chances]) => (
        <div key={name} className="panel">
          <dt>{intl.formatMessage(words[name])}</dt>
          <dd className="figure">
            {counts[chances]
              ? intl.formatNumber(counts[times] / counts[chances], { style: "percent" })
              : intl.formatMessage({ id: "stats.noChance", defaultMessage: "–" })}
          </dd>
          <dd>{intl.formatMessage(words[`${name}Is`])}</dd>
          <dd>
            <FormattedMessage
              id="stats.share"
              defaultMessage="{times, number} of {chances, number}"
              values={{ times: counts[times], chances: counts[chances] }}
            />
          </dd>
        </div>
      ))}
    </dl>
  );
}
