import type { ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useStore } from "../../ui/store";
import { useChips, useTable } from "../context";
import { usePreferences } from "../preferences";
import { situationOf, type PreActionKind, type Situation } from "./preAction";
import { useKeys } from "./useKeys";
import { useLock } from "./useLock";
import { preActionAt } from "./usePreAction";
import "./actions.css";

interface BoxProps {
  kind: PreActionKind;
  shortcut: string;
  situation: Situation;
  /** Whether it means anything at this price. If not, it still keeps its place. */
  applies?: boolean;
  locked: boolean;
  children: ReactNode;
}

function Box({ kind, shortcut, situation, applies = true, locked, children }: BoxProps) {
  const table = useTable();
  const { keys } = usePreferences();
  const store = preActionAt(table);
  const checked = useStore(store)?.kind === kind;
  // Taking a tick back is always safe.
  const disabled = !applies || !table.live || (locked && !checked);
  const toggle = () => store.set(checked ? null : { kind, ...situation });
  useKeys({ [shortcut]: disabled ? undefined : toggle });
  return (
    <label className={`pre-action ${applies && table.live ? "" : "idle-box"}`}>
      <input type="checkbox" checked={checked} disabled={disabled} onChange={toggle} />
      <span>{children}</span>
      {keys && applies && <kbd aria-hidden>{shortcut}</kbd>}
    </label>
  );
}

function Boxes({ situation }: { situation: Situation }) {
  const intl = useIntl();
  const chips = useChips();
  const { hand, street, price } = situation;
  const shared = { situation, locked: useLock(`${hand} ${street} ${price}`) };
  const free = String(price === 0);
  return (
    <div
      className="pre-actions"
      role="group"
      aria-label={intl.formatMessage({ id: "pre.title", defaultMessage: "Act in advance" })}
    >
      <Box kind="check-fold" shortcut="q" {...shared}>
        <FormattedMessage
          id="pre.checkFold"
          defaultMessage="{free, select, true {Check/fold} other {Fold}}"
          values={{ free }}
        />
      </Box>
      <Box kind="check" shortcut="w" applies={price === 0} {...shared}>
        <FormattedMessage id="pre.check" defaultMessage="Check" />
      </Box>
      <Box kind="call" shortcut="w" applies={price > 0} {...shared}>
        <FormattedMessage
          id="pre.call"
          defaultMessage="{free, select, true {Call} other {Call {amount}}}"
          values={{ free, amount: chips(price, 7) }}
        />
      </Box>
      <Box kind="call-any" shortcut="e" {...shared}>
        <FormattedMessage id="pre.callAny" defaultMessage="Call any" />
      </Box>
    </div>
  );
}

/** They lie where the sizes will appear, clear of the three buttons, so a tap that comes too late moves no chips. */
export function PreActions() {
  const { hand, viewer, ownTurn, ownSeat, seating } = useTable();
  const situation = situationOf(hand, viewer);
  const playing = seating.seats.some(({ seat, status }) => seat === ownSeat?.seat && status === "playing");
  return situation && playing && !ownTurn && <Boxes situation={situation} />;
}
