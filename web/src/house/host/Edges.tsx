import { FormattedMessage, useIntl } from "react-intl";
import type { Edges } from "../../generated/http";
import { betNames, type GameName } from "../words";

export function playerHasEdge({ ante, side, together }: Edges): boolean {
  return Math.min(ante, side, together) < 0;
}

export function EdgeFigures({ edges, game }: { edges: Edges; game: GameName }) {
  const intl = useIntl();
  const percent = (share: number) =>
    intl.formatNumber(share, { style: "percent", minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const sideBet = intl.formatMessage(game === "casino-holdem" ? betNames.aa : betNames.bonus);
  const figure = (edge: number) => <dd className={`figure ${edge < 0 ? "against" : ""}`}>{percent(edge)}</dd>;
  return (
    <div className="house-edges">
      <dl className="figures">
        <div>
          <dt>
            <FormattedMessage id="houseHost.edge" defaultMessage="House edge per ante" />
          </dt>
          {figure(edges.ante)}
        </div>
        <div>
          <dt>
            <FormattedMessage id="houseHost.sideEdge" defaultMessage="On the {sideBet} bet" values={{ sideBet }} />
          </dt>
          {figure(edges.side)}
        </div>
      </dl>
      <p className="soft small">
        {edges.error === null ? (
          <FormattedMessage id="houseHost.exact" defaultMessage="Exact, against the best play." />
        ) : (
          <FormattedMessage
            id="houseHost.sampled"
            defaultMessage="Against the best play. The edge per ante is sampled, with a standard error of {error}."
            values={{ error: intl.formatNumber(edges.error, { style: "percent", maximumSignificantDigits: 1 }) }}
          />
        )}
      </p>
      {edges.together < 0 && edges.ante >= 0 && edges.side >= 0 && (
        <p className="small against">
          <FormattedMessage
            id="houseHost.together"
            defaultMessage="With both bets together, a player can gain {gain} of an ante a round."
            values={{ gain: percent(-edges.together) }}
          />
        </p>
      )}
    </div>
  );
}
