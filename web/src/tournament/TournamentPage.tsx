import { Suspense, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useLocation, useParams, useSearchParams } from "wouter";
import { useMe } from "../api/session";
import { DeadEnd } from "../app/DeadEnd";
import type { OwnEntry } from "../generated/socket";
import { Invite } from "../lobby/Invite";
import { SharedLink } from "../staff/SharedLink";
import { Banner, Button, Dialog, LinkButton, Loading, Page } from "../ui";
import { Controls } from "./Controls";
import { isOver, useTournament, type Tournament } from "./details";
import { InformationTabs } from "./Information";
import { placeName } from "./names";
import { entryPath, tournamentPath } from "./paths";
import { useSum } from "./paying";
import { PhaseBadge } from "./PhaseBadge";
import { RegisterButton } from "./Register";
import { Scoreboard } from "./Scoreboard";
import { terms } from "./terms";
import "./lobby.css";

function Entry({ tournament, entry }: { tournament: Tournament; entry: OwnEntry }) {
  const intl = useIntl();
  const { game, home, currency, progress } = tournament;
  const sum = useSum(currency);
  const { id, status, place, tied, prize, queue, table_number } = entry;
  if (progress.phase === "cancelled")
    return (
      <Banner>
        <FormattedMessage id="entry.settled" defaultMessage="You were paid {sum}." values={{ sum: sum(prize ?? 0) }} />
      </Banner>
    );
  if (status === "playing")
    return (
      <LinkButton href={home ? `/table/${home}` : entryPath(game, id)} variant="primary" size="large">
        <FormattedMessage
          id="entry.seat"
          defaultMessage="Go to your seat{table, plural, =0 {} other { at table #}}"
          values={{ table: table_number ?? 0 }}
        />
      </LinkButton>
    );
  if (status === "out")
    return (
      <Banner tone={prize ? "good" : "plain"}>
        <FormattedMessage
          id="entry.out"
          defaultMessage="{placed, select, true {Your place: {place}.} other {You are out.}}{won, plural, =0 {} other { You won {prize}.}}"
          values={{
            placed: String(place !== null),
            place: placeName(intl, place ?? 0, progress.entrants, tied),
            won: prize ?? 0,
            prize: sum(prize ?? 0),
          }}
        />
      </Banner>
    );
  return (
    <Banner tone="good">
      <FormattedMessage
        id="entry.waiting"
        defaultMessage="{status, select, waiting {You are {place} on the waiting list.} other {You are registered.}} Keep the room open, and your table opens by itself."
        values={{ status, place: placeName(intl, queue ?? 1) }}
      />
    </Banner>
  );
}

/** Staff hand out an invitation that leads here. Anyone else can pass the address to other members. */
function Share({ game, onClose }: { game: string; onClose: () => void }) {
  if (useMe().permissions.includes("invite")) return <Invite table={game} onClose={onClose} />;
  return (
    <Dialog title={<FormattedMessage id="tournament.share" defaultMessage="Share" />} onClose={onClose}>
      <SharedLink link={{ url: location.origin + tournamentPath(game) }} />
      <p className="soft small">
        <FormattedMessage id="tournament.shareHint" defaultMessage="It works for members of this room." />
      </p>
    </Dialog>
  );
}

function Lobby({ tournament }: { tournament: Tournament }) {
  const intl = useIntl();
  const { game, settings, currency, progress, own } = tournament;
  const sum = useSum(currency);
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const [sharing, setSharing] = useState(search.has("invite"));
  const over = isOver(progress);
  const directs = useMe().permissions.includes("run-tables") && !over;
  const live = own.entries.filter(({ status }) => status !== "out");
  const about = (
    <>
      <PhaseBadge phase={progress.phase} late={progress.clock.registration_ends !== null} />{" "}
      {terms.game(intl, settings, sum)}
    </>
  );
  const share = (
    <Button icon="invite" onPress={() => setSharing(true)}>
      <FormattedMessage id="tournament.share" defaultMessage="Share" />
    </Button>
  );

  function stopSharing() {
    setSharing(false);
    navigate(tournamentPath(game), { replace: true });
  }

  return (
    <Page title={settings.name} description={about} actions={!over && share}>
      <div className="tournament-page">
        <div className="stack">
          <section className="panel stack">
            <Scoreboard tournament={tournament} />
            {progress.phase === "announced" && (
              <Banner tone="accent">
                <FormattedMessage
                  id="tournament.announced"
                  defaultMessage="Registration opens once the house can cover the guarantee.{directs, select, true { An owner can credit it under Manage → House.} other {}}"
                  values={{ directs: String(directs) }}
                />
              </Banner>
            )}
            {(live.length > 0 ? live : own.entries.slice(-1)).map((entry) => (
              <Entry key={entry.id} tournament={tournament} entry={entry} />
            ))}
            <RegisterButton game={game} size="large" />
          </section>
          {directs && (
            <section className="panel stack">
              <h2>
                <FormattedMessage id="tournament.controls" defaultMessage="Director’s controls" />
              </h2>
              <Controls tournament={tournament} />
            </section>
          )}
        </div>
        <section className="panel">
          <InformationTabs tournament={tournament} />
        </section>
      </div>
      <Suspense>{sharing && <Share game={game} onClose={stopSharing} />}</Suspense>
    </Page>
  );
}

export default function TournamentPage() {
  const intl = useIntl();
  const { game = "" } = useParams();
  const { tournament, error } = useTournament(game);
  if (tournament) return <Lobby key={game} tournament={tournament} />;
  if (!error) return <Loading />;
  return (
    <DeadEnd
      title={intl.formatMessage({ id: "tournament.missing", defaultMessage: "There is no such tournament" })}
      description={intl.formatMessage({
        id: "tournament.missingHint",
        defaultMessage: "The link may be wrong, or the tournament is not open to you.",
      })}
    />
  );
}
