import { use, useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { HandView, PlayerCommand, Turn } from "../../generated/socket";
import { Button, Dialog } from "../../ui";
import { useChips, useCommand, useTable } from "../context";
import { hasTimeBank } from "../games";
import { usePreferences } from "../preferences";
import { Sizer } from "./Sizer";
import { sizingOf } from "./sizing";
import { Attention, useKeys } from "./useKeys";
import { useLock } from "./useLock";
import "./actions.css";

/** Focus is lost with the last turn's buttons. Bring it back, unless the viewer is busy elsewhere. */
function takeIdleFocus(actions: HTMLElement | null) {
  if (document.activeElement === document.body) actions?.focus({ preventScroll: true });
}

interface ActionProps {
  kind: "fold" | "call" | "raise";
  shortcut: string;
  disabled: boolean;
  onPress: () => void;
  amount?: string;
  children: ReactNode;
}

export function Action({ kind, shortcut, disabled, onPress, amount, children }: ActionProps) {
  const { keys } = usePreferences();
  useKeys({ [shortcut]: disabled ? undefined : onPress });
  return (
    <Button
      className={`action ${kind}`}
      variant={kind === "raise" ? "primary" : "plain"}
      isDisabled={disabled}
      onPress={onPress}
    >
      <span>{children}</span>
      {amount && <b className="figure">{amount}</b>}
      {keys && <kbd aria-hidden>{shortcut}</kbd>}
    </Button>
  );
}

function FreeFold({ onFold, onCheck, onClose }: Record<"onFold" | "onCheck" | "onClose", () => void>) {
  return (
    <Dialog title={<FormattedMessage id="act.freeTitle" defaultMessage="You can check for free" />} onClose={onClose}>
      <div className="columns">
        <Button size="large" onPress={onFold}>
          <FormattedMessage id="act.foldAnyway" defaultMessage="Fold anyway" />
        </Button>
        <Button size="large" variant="primary" autoFocus onPress={onCheck}>
          <FormattedMessage id="act.checkInstead" defaultMessage="Check instead" />
        </Button>
      </div>
    </Dialog>
  );
}

function TimeBank({ turn }: { turn: Turn }) {
  const send = useCommand();
  const { ownSeat, live, timing } = useTable();
  const offered = live && hasTimeBank({ timing }) && turn.bank > 0 && !turn.on_bank && !ownSeat?.auto_time_bank;
  const start = () => void send({ type: "use-time-bank", turn: turn.id });
  useKeys({ t: offered ? start : undefined });
  if (!offered) return null;
  return (
    <Button className="time-bank" size="compact" onPress={start}>
      <FormattedMessage
        id="act.timeBank"
        defaultMessage="Time +{seconds} s"
        values={{ seconds: Math.round(turn.bank / 1000) }}
      />
    </Button>
  );
}

/** The viewer's turn. It is keyed by the turn, so each new price starts locked and at the least size. */
export function Actions({ hand, turn }: { hand: HandView; turn: Turn }) {
  const intl = useIntl();
  const chips = useChips();
  const send = useCommand();
  const { live } = useTable();
  const sizing = sizingOf(hand, turn);
  const [amount, setAmount] = useState(sizing?.least ?? null);
  const [stage, setStage] = useState<"open" | "confirming" | "sent">("open");
  const locked = useLock(live);
  const aside = use(Attention) === "aside";

  const held = !live || locked || stage === "sent";
  async function act(command: PlayerCommand) {
    if (held) return;
    setStage("sent");
    if (!(await send(command))) setStage("open");
  }
  const fold = () => void act({ type: "fold", turn: turn.id });
  const call = () => void act({ type: "call", turn: turn.id });
  const raise = () => void (amount !== null && act({ type: "raise-to", turn: turn.id, amount }));
  const free = turn.to_call === 0;
  const stack = hand.players.find(({ seat }) => seat === turn.seat)?.stack;

  return (
    <div
      className="actions"
      ref={aside ? undefined : takeIdleFocus}
      tabIndex={-1}
      role="group"
      aria-label={intl.formatMessage({ id: "act.yourTurn", defaultMessage: "Your turn" })}
    >
      <TimeBank turn={turn} />
      {sizing && sizing.least < sizing.most && (
        <Sizer sizing={sizing} amount={amount} onChange={setAmount} onEnter={raise} />
      )}
      <div className="action-row">
        <Action kind="fold" shortcut="f" disabled={held} onPress={free ? () => setStage("confirming") : fold}>
          <FormattedMessage id="act.fold" defaultMessage="Fold" />
        </Action>
        <Action
          kind="call"
          shortcut="c"
          disabled={held}
          onPress={call}
          amount={free ? undefined : chips(turn.to_call, 12)}
        >
          <FormattedMessage
            id="act.call"
            defaultMessage="{kind, select, check {Check} allIn {Call all-in} other {Call}}"
            values={{ kind: free ? "check" : turn.to_call === stack ? "allIn" : "call" }}
          />
        </Action>
        <Action
          kind="raise"
          shortcut="r"
          disabled={held || amount === null}
          onPress={raise}
          amount={amount === null ? undefined : chips(amount, 12)}
        >
          <FormattedMessage
            id="act.raise"
            defaultMessage="{opens, select, true {Bet} other {Raise}}{size, select, allIn { all-in} to { to} other {}}"
            values={{
              opens: String(turn.opens),
              size: amount === sizing?.allIn ? "allIn" : turn.opens || amount === null ? "plain" : "to",
            }}
          />
        </Action>
      </div>
      {stage === "confirming" && <FreeFold onFold={fold} onCheck={call} onClose={() => setStage("open")} />}
    </div>
  );
}
