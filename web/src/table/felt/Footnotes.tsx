import { useSyncExternalStore } from "react";
import { FormattedMessage } from "react-intl";
import type { HandView } from "../../generated/socket";
import { useChips, useTable } from "../context";
import type { Layout } from "./layout";

/** Above the board once a hand is over: what happened beside the pots. */
export function Footnotes({ hand, layout }: { hand: HandView; layout: Layout }) {
  const chips = useChips();
  const { feed } = useTable();
  const log = useSyncExternalStore(feed.state.subscribe, () => feed.state.get().log);
  const figure = (amount: number) => <b className="figure">{chips(amount)}</b>;
  const { x, width } = layout.results;
  return (
    <div className="footnotes" style={{ left: x, width, bottom: layout.height - layout.board.y + 6 }}>
      {hand.rabbit.length > 0 && (
        <p className="rabbit-note">
          <FormattedMessage id="felt.rabbitNote" defaultMessage="Rabbit cards don’t play" />
        </p>
      )}
      {hand.rake > hand.drop && (
        <p>
          <FormattedMessage
            id="felt.rake"
            defaultMessage="Rake {amount}"
            values={{ amount: figure(hand.rake - hand.drop) }}
          />
        </p>
      )}
      {hand.drop > 0 && (
        <p>
          <FormattedMessage
            id="felt.drop"
            defaultMessage="Jackpot drop {amount}"
            values={{ amount: figure(hand.drop) }}
          />
        </p>
      )}
      {log.map(
        ({ id, event, nickname, hand: then }) =>
          event.type === "seven-deuce" &&
          then?.number === hand.number && (
            <p key={id} className="bounty-note">
              <FormattedMessage
                id="felt.bounty"
                defaultMessage="7-2 bounty {amount} to {nickname}"
                values={{ amount: figure(event.amount), nickname: <bdi>{nickname}</bdi> }}
              />
            </p>
          ),
      )}
    </div>
  );
}
