import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { Leader, SeasonResult } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { Pager } from "../tournament/Pager";
import { tournamentPath } from "../tournament/paths";
import { Dialog } from "../ui";
import { seasonText } from "./SeasonWords";

function Row({ result: { game, name, started, place, tied, entries, points, counts } }: { result: SeasonResult }) {
  const intl = useIntl();
  return (
    <tr>
      <th scope="row">
        <Link href={tournamentPath(game)}>{name}</Link>
        <small>{intl.formatDate(started, { dateStyle: "medium" })}</small>
      </th>
      <td>
        <FormattedMessage
          id="seasons.placeOf"
          defaultMessage="{tied, select, true {Tied } other {}}{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {entries, number}"
          values={{ place, entries, tied: String(tied) }}
        />
      </td>
      <td>
        {counts ? <strong>{intl.formatNumber(points)}</strong> : <s className="soft">{intl.formatNumber(points)}</s>}
        {!counts && (
          <small>
            <FormattedMessage id="seasons.dropped" defaultMessage="dropped" />
          </small>
        )}
      </td>
    </tr>
  );
}

export function ResultsDialog({ season, leader, onClose }: { season: number; leader: Leader; onClose: () => void }) {
  const intl = useIntl();
  const [offset, setOffset] = useState(0);
  const path = { id: season, player: leader.player };
  const query = useQuery({
    queryKey: ["seasons", useMe().id, path, offset],
    queryFn: () => answer(api.GET("/api/seasons/{id}/players/{player}", { params: { path, query: { offset } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Dialog title={<bdi>{leader.nickname}</bdi>} onClose={onClose}>
      <Loaded query={query}>
        {({ results, total, page_size, private_points }) => (
          <>
            {total > 0 && (
              <table className="figure-table">
                <thead>
                  <tr>
                    <th className="words">
                      <FormattedMessage id="seasons.tournament" defaultMessage="Tournament" />
                    </th>
                    <th>
                      <FormattedMessage id="seasons.place" defaultMessage="Place" />
                    </th>
                    <th>{intl.formatMessage(seasonText.points)}</th>
                  </tr>
                </thead>
                <tbody>
                  {results.map((result) => (
                    <Row key={result.game} result={result} />
                  ))}
                </tbody>
              </table>
            )}
            <Pager total={total} size={page_size} offset={offset} onTurn={setOffset} />
            {(private_points > 0 || total === 0) && (
              <p className="soft small">
                <FormattedMessage
                  id="seasons.private"
                  defaultMessage="{points, plural, one {# point is} other {# points are}} from private tournaments."
                  values={{ points: private_points }}
                />
              </p>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
