import { startTransition, useOptimistic, type ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import type { OwnSeat, PlayerCommand } from "../../generated/socket";
import { useFormatAmount } from "../../money/Figure";
import { Checkbox } from "../../ui";
import { useCash } from "../cash/context";
import { useCommand, useTable, type Chair } from "../context";
import { hasTimeBank } from "../games";

interface OptionProps {
  label: ReactNode;
  description?: ReactNode;
  value: boolean;
  command: (on: boolean) => PlayerCommand;
}

/** A setting that the room keeps. It shows the new choice at once, and goes back if the room refuses it. */
function Option({ value, command, ...text }: OptionProps) {
  const { feed, live } = useTable();
  const send = useCommand();
  const [shown, show] = useOptimistic(value);
  function choose(on: boolean) {
    startTransition(async () => {
      show(on);
      await send(command(on));
      await feed.caughtUp();
    });
  }
  return <Checkbox name="option" {...text} value={shown} onChange={choose} disabled={!live} />;
}

export function comeBack({ wait_for_big_blind = false }: Chair): PlayerCommand {
  return { type: "come-back", wait_for_big_blind };
}

export function SitOutOptions({ seat }: { seat: Chair }) {
  const option = (when: "next-hand" | "next-big-blind") => ({
    value: seat.sit_out === when,
    command: (on: boolean): PlayerCommand => (on ? { type: "sit-out", when } : comeBack(seat)),
  });
  return (
    <>
      <Option
        label={<FormattedMessage id="seat.outNextHand" defaultMessage="Sit out next hand" />}
        {...option("next-hand")}
      />
      <Option
        label={<FormattedMessage id="seat.outNextBlind" defaultMessage="Sit out next big blind" />}
        {...option("next-big-blind")}
      />
    </>
  );
}

export function TopUpOption({ seat }: { seat: OwnSeat }) {
  const { settings, currency } = useCash();
  const format = useFormatAmount(currency);
  const to = seat.auto_top_up ?? settings.max_buy_in ?? settings.min_buy_in;
  if (!settings.auto_top_up) return null;
  return (
    <Option
      label={
        <FormattedMessage
          id="seat.topUp"
          defaultMessage="Top up to {amount} after each hand"
          values={{ amount: format(to) }}
        />
      }
      value={seat.auto_top_up !== null}
      command={(on) => ({ type: "auto-top-up", to: on ? to : null })}
    />
  );
}

export function TimeBankOption({ seat }: { seat: Chair }) {
  if (!hasTimeBank(useTable())) return null;
  return (
    <Option
      label={
        <FormattedMessage
          id="seat.autoBank"
          defaultMessage="Start my time bank by itself ({seconds} s left)"
          values={{ seconds: Math.round(seat.bank / 1000) }}
        />
      }
      value={seat.auto_time_bank}
      command={(on) => ({ type: "auto-time-bank", on })}
    />
  );
}
