import { useQuery } from "@tanstack/react-query";
import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { Ballot, Currency } from "../generated/http";
import type { Motion } from "../generated/socket";
import { useAction } from "../people/useAction";
import { Banner, Button } from "../ui";
import { formatClock, useNow } from "./clock";
import { reloadTournament, type Tournament } from "./details";
import { useDirector } from "./director";
import { useSum } from "./paying";
import "./tournament.css";

/** T14: the member's say in this motion, if they have one. */
export function useBallot(game: string, motion: Motion): Ballot | undefined {
  const { data } = useQuery({
    queryKey: ["tournament", game, "ballot", useMe().id, motion.id],
    queryFn: () => answer(api.GET("/api/tournaments/{game}", { params: { path: { game } } })),
  });
  return data?.ballot ?? undefined;
}

export function WouldGet({ ballot, currency }: { ballot: Ballot | undefined; currency: Currency }) {
  const sum = useSum(currency);
  if (!ballot || ballot.gets === null) return null;
  const { gets, ticket } = ballot;
  return (
    <strong className="would-get">
      <FormattedMessage
        id="ballot.gets"
        defaultMessage="You would get {kind, select, money {{money}} ticket {your ticket back} other {your ticket back and {money}}}."
        values={{ kind: ticket === 0 ? "money" : ticket === gets ? "ticket" : "both", money: sum(gets - ticket) }}
      />
    </strong>
  );
}

/** The vote on the tournament's page, as between days nobody has a table. Staff answer among their controls. */
export function BallotBanner({ tournament: { game, currency }, motion }: { tournament: Tournament; motion: Motion }) {
  const { id, kind, nickname, target, ayes, needed, until } = motion;
  const { send } = useDirector(game);
  const ballot = useBallot(game, motion);
  const directs = useMe().permissions.includes("run-tables");
  const voting = useAction((yes: boolean) =>
    send({ type: "support", motion: id, yes }).then(() => reloadTournament(game)),
  );
  const left = formatClock(until - useNow());
  if (!ballot) return null;
  return (
    <Banner tone="accent">
      <div className="stack">
        <p>
          <FormattedMessage
            id="motion.request"
            defaultMessage="{nickname} wants to {kind, select, cancel {cancel the tournament} other {disqualify {target}}}. Votes: {ayes} of {needed}."
            values={{ nickname, kind, target, ayes, needed }}
          />
          <WouldGet ballot={ballot} currency={currency} />
        </p>
        {!ballot.voted && !directs && (
          <div className="row">
            <Button isPending={voting.isPending} onPress={() => voting.mutate(false)}>
              <FormattedMessage id="request.no" defaultMessage="Decline" />
            </Button>
            <Button variant="primary" isPending={voting.isPending} onPress={() => voting.mutate(true)}>
              <FormattedMessage id="request.yes" defaultMessage="Agree" />
            </Button>
            <span className="figure" aria-hidden>
              {left}
            </span>
          </div>
        )}
      </div>
    </Banner>
  );
}
