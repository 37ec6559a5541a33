import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { connection } from "../../socket/connection";
import { CountField } from "../../staff/CountField";
import { SelectField } from "../../ui";
import { readClock } from "../clock";
import { blindsName } from "../names";
import { OrderDialog, type OrderProps } from "./OrderDialog";

const MOST_MINUTES = 1440;

export function StartDialog(props: OrderProps) {
  const { phase, left, qualified } = props.tournament.progress;
  return (
    <OrderDialog
      {...props}
      title={<FormattedMessage id="orders.startTitle" defaultMessage="Start now?" />}
      submit={<FormattedMessage id="orders.startSubmit" defaultMessage="Start the tournament" />}
      order={{ type: "start-now" }}
    >
      <p className="soft">
        <FormattedMessage
          id="orders.startText"
          defaultMessage="{players, plural, =0 {Nobody is registered yet.} one {Only one player is registered.} other {Seats are drawn for the # players who are registered. Those who are away are dealt in all the same.}}"
          values={{ players: phase === "adjourned" ? qualified : left }}
        />
      </p>
    </OrderDialog>
  );
}

export function LevelDialog(props: OrderProps) {
  const intl = useIntl();
  const { levels, progress } = props.tournament;
  const [level, setLevel] = useState(progress.blinds.level);
  const [minutes, setMinutes] = useState<number | null>(() =>
    Math.max(1, Math.ceil(readClock(progress.clock, connection.now()).levelLeft / 60_000)),
  );
  function choose(chosen: number) {
    setLevel(chosen);
    setMinutes(levels.find((blinds) => blinds.level === chosen)?.minutes ?? minutes);
  }
  return (
    <OrderDialog
      {...props}
      title={<FormattedMessage id="orders.level" defaultMessage="Level and time" />}
      submit={<FormattedMessage id="orders.levelSubmit" defaultMessage="Set the clock" />}
      order={minutes === null ? null : { type: "set-level", level, seconds_left: minutes * 60 }}
    >
      <SelectField
        name="level"
        label={<FormattedMessage id="levels.level" defaultMessage="Level" />}
        description={<FormattedMessage id="orders.levelHint" defaultMessage="Blinds change from the next hand." />}
        options={levels.map((blinds) => ({
          value: blinds.level,
          label: `${blinds.level} · ${blindsName(intl, blinds)}`,
        }))}
        value={level}
        onChange={choose}
      />
      <CountField
        name="seconds_left"
        label={<FormattedMessage id="orders.minutesLeft" defaultMessage="Minutes left in it" />}
        min={1}
        max={MOST_MINUTES}
        value={minutes}
        onChange={setMinutes}
      />
    </OrderDialog>
  );
}

export function ExtendDialog(props: OrderProps) {
  const [minutes, setMinutes] = useState<number | null>(15);
  return (
    <OrderDialog
      {...props}
      title={<FormattedMessage id="orders.extend" defaultMessage="Extend registration" />}
      submit={<FormattedMessage id="orders.extendSubmit" defaultMessage="Extend" />}
      order={minutes === null ? null : { type: "extend-registration", minutes }}
    >
      <CountField
        name="minutes"
        label={<FormattedMessage id="orders.extendBy" defaultMessage="By minutes of play" />}
        min={1}
        max={MOST_MINUTES}
        value={minutes}
        onChange={setMinutes}
      />
    </OrderDialog>
  );
}
