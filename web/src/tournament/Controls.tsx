import { useState, type ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { useMe } from "../api/session";
import type { TournamentOrder } from "../generated/http";
import type { Motion } from "../generated/socket";
import { useAction } from "../people/useAction";
import { Banner, Button } from "../ui";
import { formatClock, useNow } from "./clock";
import { giveOrder, isOver, useTournament, type Tournament } from "./details";
import { CancelDialog } from "./orders/Cancel";
import { ExtendDialog, LevelDialog, StartDialog } from "./orders/Clockwork";
import { NoShowsDialog, PlayersDialog } from "./orders/Players";
import "./tournament.css";

const DIALOGS = {
  start: StartDialog,
  level: LevelDialog,
  extend: ExtendDialog,
  players: PlayersDialog,
  noShows: NoShowsDialog,
  cancel: CancelDialog,
};

function MotionBanner({ game, motion }: { game: string; motion: Motion }) {
  const { id, kind, by, nickname, target, ayes, needed, until } = motion;
  const answering = useAction((yes: boolean) => giveOrder(game, { type: "second-motion", motion: id, yes }));
  const left = formatClock(until - useNow());
  const answers = by !== useMe().id && (
    <div className="row">
      <Button isPending={answering.isPending} onPress={() => answering.mutate(false)}>
        <FormattedMessage id="orders.reject" defaultMessage="Reject" />
      </Button>
      <Button variant="danger" isPending={answering.isPending} onPress={() => answering.mutate(true)}>
        <FormattedMessage id="orders.second" defaultMessage="Agree" />
      </Button>
    </div>
  );
  return (
    <Banner tone="accent" action={answers}>
      <FormattedMessage
        id="orders.motion"
        defaultMessage="{nickname} wants to {kind, select, cancel {cancel the tournament} other {disqualify {target}}}. It needs another member of staff, or the players: {ayes} of {needed} so far."
        values={{ nickname, kind, target, ayes, needed }}
      />
      <p className="figure" aria-hidden>
        {left}
      </p>
    </Banner>
  );
}

/** T14. Nothing for a member who may not run tables, or once it is over. */
export function Controls({ tournament }: { tournament: Tournament }) {
  const { game, settings, progress, may_change_field } = tournament;
  const [open, setOpen] = useState<{ name: keyof typeof DIALOGS; pausedForIt: boolean }>();
  const ordering = useAction((order: TournamentOrder["order"]) => giveOrder(game, order));
  if (!useMe().permissions.includes("run-tables") || isOver(progress)) return null;
  const running = progress.phase === "running";
  const paused = progress.stops.some(({ reason }) => reason === "paused");
  const opener = (name: keyof typeof DIALOGS, text: ReactNode) => (
    <Button onPress={() => setOpen({ name, pausedForIt: false })}>{text}</Button>
  );

  /** A settlement holds only while the stacks stand still. */
  function cancel() {
    if (!running || paused) return setOpen({ name: "cancel", pausedForIt: false });
    const onSuccess = () => setOpen({ name: "cancel", pausedForIt: true });
    ordering.mutate({ type: "pause-play", on: true }, { onSuccess });
  }

  const Open = open && DIALOGS[open.name];
  return (
    <div className="stack">
      {progress.motion && <MotionBanner game={game} motion={progress.motion} />}
      <div className="director-orders">
        {(progress.phase === "registering" || progress.phase === "adjourned") &&
          !settings.twister &&
          opener("start", <FormattedMessage id="orders.start" defaultMessage="Start now" />)}
        {running && (
          <>
            <Button
              icon={paused ? "play" : "pause"}
              variant={paused ? "primary" : "plain"}
              isPending={ordering.isPending}
              onPress={() => ordering.mutate({ type: "pause-play", on: !paused })}
            >
              {paused ? (
                <FormattedMessage id="orders.resume" defaultMessage="Resume" />
              ) : (
                <FormattedMessage id="orders.pause" defaultMessage="Pause" />
              )}
            </Button>
            {opener("level", <FormattedMessage id="orders.level" defaultMessage="Level and time" />)}
            {may_change_field &&
              opener("extend", <FormattedMessage id="orders.extend" defaultMessage="Extend registration" />)}
            {may_change_field &&
              !tournament.settings.live &&
              opener("noShows", <FormattedMessage id="orders.noShows" defaultMessage="Remove no-shows" />)}
          </>
        )}
        {progress.entrants > 0 &&
          opener(
            "players",
            <FormattedMessage
              id="orders.players"
              defaultMessage="{tables, select, several {Move or remove a player} other {{begun, select, true {Remove a player} other {Refuse a player}}}}"
              values={{
                tables: running && progress.tables > 1 ? "several" : "one",
                begun: String(progress.started !== null),
              }}
            />,
          )}
        <Button variant="danger" isPending={ordering.isPending} onPress={cancel}>
          <FormattedMessage id="orders.cancel" defaultMessage="Cancel tournament" />
        </Button>
      </div>
      {Open && <Open tournament={tournament} pausedForIt={open.pausedForIt} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

export function DirectorControls({ game }: { game: string }) {
  const { tournament } = useTournament(game);
  return tournament && <Controls tournament={tournament} />;
}
