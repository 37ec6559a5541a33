import { useState } from "react";
import { FormattedMessage, FormattedNumber, useIntl } from "react-intl";
import { Fact } from "../../lobby/TableRow";
import { useAction } from "../../people/useAction";
import { formatClock, readClock, useNow } from "../../tournament/clock";
import { giveOrder, type Tournament } from "../../tournament/details";
import { blindsName, endingText, stopName } from "../../tournament/names";
import { OrderDialog } from "../../tournament/orders/OrderDialog";
import { useSum } from "../../tournament/paying";
import { Button } from "../../ui";

interface Props {
  tournament: Tournament;
}

function Time({ tournament: { progress } }: Props) {
  const intl = useIntl();
  const now = useNow();
  const [stop] = progress.stops;
  return (
    <div className="desk-time">
      <strong role="timer" className={stop ? "stopped" : undefined}>
        {formatClock(stop?.until ? stop.until - now : readClock(progress.clock, now).levelLeft)}
      </strong>
      <p>
        <span className="soft small">
          <FormattedMessage
            id="liveDesk.level"
            defaultMessage="Level {level}{stops, plural, =0 {} other { · {why}}}"
            values={{
              level: progress.blinds.level,
              stops: progress.stops.length,
              why: stop && stopName(intl, stop.reason),
            }}
          />
        </span>
        {blindsName(intl, progress.blinds)}
      </p>
    </div>
  );
}

function PauseButton({ tournament: { game, progress } }: Props) {
  const paused = progress.stops.some(({ reason }) => reason === "paused");
  const pausing = useAction(() => giveOrder(game, { type: "pause-play", on: !paused }));
  return (
    <Button
      size="large"
      icon={paused ? "play" : "pause"}
      variant={paused ? "primary" : "plain"}
      isPending={pausing.isPending}
      onPress={() => pausing.mutate()}
    >
      <FormattedMessage
        id="liveDesk.clockButton"
        defaultMessage="{paused, select, true {Start the clock} other {Pause the clock}}"
        values={{ paused: String(paused) }}
      />
    </Button>
  );
}

function DrawButton({ tournament }: Props) {
  const [open, setOpen] = useState(false);
  const { left } = tournament.progress;
  const words = <FormattedMessage id="liveDesk.draw" defaultMessage="Draw the seats" />;
  return (
    <>
      <Button size="large" variant="primary" isDisabled={left < 2} onPress={() => setOpen(true)}>
        {words}
      </Button>
      {open && (
        <OrderDialog
          tournament={tournament}
          title={words}
          submit={<FormattedMessage id="liveDesk.drawFor" defaultMessage="Draw for {left} players" values={{ left }} />}
          order={{ type: "start-now" }}
          onClose={() => setOpen(false)}
        >
          <p className="soft">
            <FormattedMessage
              id="liveDesk.drawText"
              defaultMessage="The clock waits until you start it. {late, select, true {Latecomers get a seat as they enter.} other {Nobody can enter after the draw, unless you extend registration.}}"
              values={{ late: String(tournament.settings.late_registration !== null) }}
            />
          </p>
        </OrderDialog>
      )}
    </>
  );
}

export function ClockBar({ tournament }: Props) {
  const intl = useIntl();
  const sum = useSum(tournament.currency);
  const { phase, left, entrants, chips, pool, ending } = tournament.progress;
  const running = phase === "running";
  return (
    <section className="panel desk-bar">
      {running && <Time tournament={tournament} />}
      {ending && <strong>{endingText(intl, ending)}</strong>}
      <dl>
        <Fact name={<FormattedMessage id="information.players" defaultMessage="Players" />}>
          <FormattedMessage
            id="liveDesk.players"
            defaultMessage="{phase, select, running {{left, number} of } other {}}{entrants, number}"
            values={{ phase, left, entrants }}
          />
        </Fact>
        {running && (
          <Fact name={<FormattedMessage id="scoreboard.average" defaultMessage="Average stack" />}>
            <FormattedNumber value={Math.round(chips / Math.max(left, 1))} />
          </Fact>
        )}
        <Fact name={<FormattedMessage id="tournament.pool" defaultMessage="Prize pool" />}>{sum(pool)}</Fact>
      </dl>
      {running && <PauseButton tournament={tournament} />}
      {phase === "registering" && <DrawButton tournament={tournament} />}
    </section>
  );
}
