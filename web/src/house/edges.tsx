import { useQuery } from "@tanstack/react-query";
import { FormattedMessage, useIntl, type IntlShape } from "react-intl";
import { answer, api } from "../api/client";
import type { Edges } from "../generated/http";
import type { HouseFelt } from "../generated/socket";
import { GAMES } from "./games";
import { betNames, payTablesOf, type GameName, type Pays } from "./words";

export function fetchSheets() {
  return answer(api.GET("/api/house-games"));
}

/** Nothing while a round finishes under pays that the host has since changed. */
export function useTableEdges({ game, rules }: HouseFelt): Edges | undefined {
  const sheets = useQuery({ queryKey: ["house-sheets", rules], queryFn: fetchSheets, staleTime: Infinity }).data;
  const sheet = sheets?.find((each) => each.game === game);
  const text = (pays: Pays) => payTablesOf(pays).join();
  return sheet && text(sheet.rules.pays as Pays) === text(rules.pays) ? sheet.edges : undefined;
}

function percent(intl: IntlShape, share: number, digits = 2): string {
  return intl.formatNumber(share, { style: "percent", minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** "2.16%", or "about 2.1%" if it is sampled. */
export function edgeText(intl: IntlShape, { ante, error }: Edges): string {
  if (error === null) return percent(intl, ante);
  return intl.formatMessage(
    { id: "houseEdge.about", defaultMessage: "about {edge}" },
    { edge: percent(intl, ante, 1) },
  );
}

export function EdgeNote({ game, edges }: { game: GameName; edges: Edges }) {
  const intl = useIntl();
  const { side, strategy } = GAMES[game];
  return (
    <section className="house-edge">
      <h2>
        <FormattedMessage id="houseEdge.title" defaultMessage="House edge" />
      </h2>
      <p>
        <FormattedMessage
          id="houseEdge.figures"
          defaultMessage="{ante} of the Ante with best play, and {side} of the {bet} bet when you play for that alone."
          values={{
            ante: <strong key="ante">{edgeText(intl, edges)}</strong>,
            side: <strong key="side">{percent(intl, edges.side)}</strong>,
            bet: intl.formatMessage(betNames[side]),
          }}
        />
      </p>
      {Math.min(edges.ante, edges.side) < 0 && (
        <p>
          <FormattedMessage id="houseEdge.yours" defaultMessage="Below zero, the edge is yours." />
        </p>
      )}
      <p className="soft">{intl.formatMessage(strategy)}</p>
      <p className="soft">
        {edges.error === null ? (
          <FormattedMessage id="houseEdge.exact" defaultMessage="The edge is exact, over every possible deal." />
        ) : (
          <FormattedMessage
            id="houseEdge.sampled"
            defaultMessage="The Ante’s edge is sampled: {edge}, with a standard error of {error}."
            values={{ edge: percent(intl, edges.ante), error: percent(intl, edges.error) }}
          />
        )}
      </p>
    </section>
  );
}
