import { FormattedMessage } from "react-intl";
import { Action } from "../table/acting/Actions";
import { useLock } from "../table/acting/useLock";
import { useCommand, useTable } from "../table/context";
import { useInPool } from "./useInPool";
import "./speed.css";

/** What a fast fold must name, while the viewer has a bet to fold to or a showdown to leave. */
export function useFastFold(): number | null {
  const { hand } = useTable();
  const turn = useInPool()?.fast_fold ?? null;
  return hand?.turn || (hand?.over && hand.shown.length > 0) ? turn : null;
}

/** It has Fold's place and key. At each new table it starts locked, so a double tap folds one hand. */
export function FastFold({ turn }: { turn: number }) {
  const send = useCommand();
  const { hand, live } = useTable();
  const locked = useLock(turn);
  return (
    <div className="action-row fast-fold">
      <Action
        kind="fold"
        shortcut="f"
        disabled={locked || !live}
        onPress={() => void send({ type: "fast-fold", turn })}
      >
        {hand?.over ? (
          <FormattedMessage id="speed.next" defaultMessage="Next hand" />
        ) : (
          <FormattedMessage id="speed.fold" defaultMessage="Fast fold" />
        )}
      </Action>
      <p className="soft small">
        <FormattedMessage id="speed.foldHint" defaultMessage="Go straight to a new table." />
      </p>
    </div>
  );
}
