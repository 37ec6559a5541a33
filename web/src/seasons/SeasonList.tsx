import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useState } from "react";
import { FormattedMessage } from "react-intl";
import { Link } from "wouter";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { Season } from "../generated/http";
import { Loaded } from "../people/Loaded";
import { Pager } from "../tournament/Pager";
import { Button, EmptyState } from "../ui";
import { Leaders, SeasonBadges, useSeasonDates } from "./SeasonWords";
import "./seasons.css";

export const SeasonDialog = lazy(() => import("./host/SeasonDialog"));

export function NewSeasonButton() {
  const [open, setOpen] = useState(false);
  if (!useMe().permissions.includes("run-tables")) return null;
  return (
    <>
      <Button variant="primary" icon="plus" onPress={() => setOpen(true)}>
        <FormattedMessage id="seasons.new" defaultMessage="New season" />
      </Button>
      <Suspense>{open && <SeasonDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

function Row({ season }: { season: Season }) {
  const dates = useSeasonDates();
  const { id, rules, tournaments, players, own } = season;
  return (
    <li className="season-row">
      <div className="row">
        <h2>
          <Link href={`/seasons/${id}`}>{rules.name}</Link>
        </h2>
        <SeasonBadges season={season} />
      </div>
      <p className="soft small">
        <FormattedMessage
          id="seasons.line"
          defaultMessage="{dates} · {tournaments, plural, one {# tournament} other {# tournaments}} · {players, plural, one {# player} other {# players}}{rank, selectordinal, =0 {} one { · You: #st} two { · You: #nd} few { · You: #rd} other { · You: #th}}"
          values={{ dates: dates(rules), tournaments, players, rank: own?.rank ?? 0 }}
        />
      </p>
      {players > 0 && (
        <p className="small">
          <Leaders season={season} />
        </p>
      )}
    </li>
  );
}

export function SeasonList() {
  const { id, permissions } = useMe();
  const [offset, setOffset] = useState(0);
  const query = useQuery({
    queryKey: ["seasons", id, offset],
    queryFn: () => answer(api.GET("/api/seasons", { params: { query: { offset } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ seasons, total, page_size }) =>
        total === 0 ? (
          <EmptyState title={<FormattedMessage id="seasons.none" defaultMessage="There is no season yet" />}>
            <FormattedMessage
              id="seasons.noneHint"
              defaultMessage="A season ranks players by their tournament results. {hosts, select, true {Press New season: tournaments that have been played already can count too.} other {Ask the host to start one.}}"
              values={{ hosts: String(permissions.includes("run-tables")) }}
            />
          </EmptyState>
        ) : (
          <>
            <ul className="rows">
              {seasons.map((season) => (
                <Row key={season.id} season={season} />
              ))}
            </ul>
            <Pager total={total} size={page_size} offset={offset} onTurn={setOffset} />
          </>
        )
      }
    </Loaded>
  );
}
