import { FormattedMessage } from "react-intl";
import type { InPool } from "../generated/socket";
import { useCash } from "../table/cash/context";
import { Prompt } from "../table/Prompt";
import { showPane } from "../tables/panes";
import { Button } from "../ui";
import { addressOf, entryAt } from "./address";
import { useInPool } from "./useInPool";

/** The dock of an entry that the viewer does not hold. A pool has no table to watch. */
export function JoinPool({ pool, onSit }: { pool: InPool; onSit: () => void }) {
  return (
    <Prompt
      text={
        <FormattedMessage
          id="speed.invitation"
          defaultMessage="{held, plural, =0 {Each time you fold, you get a new table at once.} other {Your entries never meet. Each has its own stack.}}"
          values={{ held: pool.held.length }}
        />
      }
    >
      <Button variant="primary" size="large" onPress={onSit}>
        <FormattedMessage
          id="speed.join"
          defaultMessage="{held, plural, =0 {Join the pool} other {Buy in this entry}}"
          values={{ held: pool.held.length }}
        />
      </Button>
    </Prompt>
  );
}

/** Opens the first entry that the viewer does not hold, beside this one. */
export function AddEntry({ inBar, onAdded }: { inBar?: boolean; onAdded?: () => void }) {
  const { game, ownSeat, closing } = useCash();
  const pool = useInPool();
  if (!pool || !ownSeat || closing) return null;
  const free = Array.from({ length: pool.most }, (_, entry) => entry).find((entry) => !pool.held.includes(entry));
  if (free === undefined) return null;
  const add = () => {
    onAdded?.();
    showPane(`/table/${addressOf(entryAt(game).game, free)}`);
  };
  return (
    <Button icon="plus" variant={inBar ? "quiet" : "plain"} className={inBar ? "roomy-only" : ""} onPress={add}>
      <FormattedMessage id="speed.addEntry" defaultMessage="Add entry" />
    </Button>
  );
}
