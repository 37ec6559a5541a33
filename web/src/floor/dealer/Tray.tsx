import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { LiveHandView } from "../../generated/socket";
import { CardPicker } from "./CardPicker";
import { inPlay, useDealing } from "./context";
import { lineText } from "./lines";
import { Results } from "./Results";

const LINES_SHOWN = 6;

function HolePicker({ seat, count }: { seat: number; count: number }) {
  const intl = useIntl();
  const { enter, who } = useDealing();
  const [picked, setPicked] = useState<string[]>([]);
  function pick(card: string) {
    const cards = picked.includes(card) ? picked.filter((it) => it !== card) : [...picked, card];
    if (cards.length === count) enter({ type: "enter-show", seat, cards });
    setPicked(cards.length === count ? [] : cards);
  }
  const title = intl.formatMessage(
    { id: "dealer.pickHole", defaultMessage: "{name} shows: {left, plural, one {# card} other {# cards}} to enter" },
    { name: who(seat), left: count - picked.length },
  );
  return <CardPicker title={title} picked={picked} onPick={pick} />;
}

function Lines({ hand }: { hand: LiveHandView }) {
  const intl = useIntl();
  const dealing = useDealing();
  const first = Math.max(0, hand.lines.length - LINES_SHOWN);
  if (hand.lines.length === 0)
    return (
      <p className="dealer-hint">
        <FormattedMessage
          id="dealer.noLines"
          defaultMessage="Enter each action as it happens. The deck appears here when the flop is due."
        />
      </p>
    );
  return (
    <ol
      className="dealer-lines"
      start={first + 1}
      aria-label={intl.formatMessage({ id: "dealer.lines", defaultMessage: "Last entries" })}
    >
      {hand.lines.slice(first).map((line, n) => (
        <li key={first + n}>{lineText(intl, dealing, line)}</li>
      ))}
    </ol>
  );
}

/** Under the table: the deck when cards are wanted, the result when there is one, or else the last entries. */
export function Tray({ showing }: { showing?: number }) {
  const intl = useIntl();
  const { hand, pending, enter } = useDealing();

  function contents(hand: LiveHandView) {
    if (!inPlay(hand)) return <Results hand={hand} />;
    const out = hand.board.length + pending.filter(({ type }) => type === "enter-board").length;
    if (out < hand.board_due) {
      const title = intl.formatMessage(
        {
          id: "dealer.pickBoard",
          defaultMessage: "{out, plural, =0 {Enter the flop} =1 {Flop: 2 more cards} =2 {Flop: 1 more card} =3 {Enter the turn} other {Enter the river}}",
        },
        { out },
      );
      return <CardPicker title={title} onPick={(card) => enter({ type: "enter-board", cards: [card] })} />;
    }
    return showing === undefined ? <Lines hand={hand} /> : <HolePicker key={showing} seat={showing} count={hand.hole_cards} />;
  }

  return (
    <div className="dealer-tray">
      {hand ? (
        contents(hand)
      ) : (
        <p className="dealer-hint">
          <FormattedMessage
            id="dealer.firstHand"
            defaultMessage="Draw for the button, say who has the big blind, and deal. Tap a seat for a tip, a purchase, or someone who steps away."
          />
        </p>
      )}
    </div>
  );
}
