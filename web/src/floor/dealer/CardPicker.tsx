import { useRef, useState } from "react";
import { Button } from "react-aria-components";
import { useIntl } from "react-intl";
import { Refusal } from "../../refusals/refusal";
import { useKeys } from "../../table/acting/useKeys";
import { CardRun } from "../../table/felt/Card";
import { cardName } from "../../table/names";
import { useDealing } from "./context";

const RANKS = "AKQJT98765432";

interface PickerProps {
  title: string;
  /** Of a hand that is not yet whole. Another tap puts one back. */
  picked?: string[];
  onPick: (card: string) => void;
}

/** The whole deck, at one tap a card. */
export function CardPicker({ title, picked = [], onPick }: PickerProps) {
  const intl = useIntl();
  const { hand, pending, halted, complain } = useDealing();
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useKeys({ t: () => field.current?.focus() });
  const ranks = hand?.stakes.variant === "six-plus" ? RANKS.slice(0, 9) : RANKS;
  const deck = Array.from("shdc").flatMap((suit) => Array.from(ranks, (rank) => rank + suit));
  const entered = new Set([...(hand?.lines ?? []), ...pending].flatMap((it) => ("cards" in it ? it.cards : [])));

  function type(text: string) {
    const letters = text.replace(/[\s,]/g, "").replace("10", "T");
    setTyped(letters.length < 2 ? letters : "");
    if (letters.length < 2) return;
    const card = letters.charAt(0).toUpperCase() + letters.slice(1).toLowerCase();
    if (!deck.includes(card)) complain(new Refusal("no-such-card", { card: letters }));
    else if (entered.has(card) || picked.includes(card)) complain(new Refusal("card-twice", { card }));
    else pick(card);
  }

  function pick(card: string) {
    if (!halted) complain();
    onPick(card);
  }

  return (
    <section className="dealer-picker" aria-label={intl.formatMessage({ id: "dealer.cards", defaultMessage: "Cards" })}>
      <header>
        <h2 aria-live="polite">{title}</h2>
        <input
          ref={field}
          className="input"
          autoComplete="off"
          autoCapitalize="off"
          aria-label={intl.formatMessage({ id: "dealer.typeCard", defaultMessage: "Type a card" })}
          placeholder={intl.formatMessage({ id: "dealer.typeCardHint", defaultMessage: "Or type: Kh" })}
          value={typed}
          onChange={({ target }) => type(target.value)}
          onKeyDown={({ key, currentTarget }) => ["Escape", "Enter"].includes(key) && currentTarget.blur()}
        />
      </header>
      <div style={{ gridTemplateColumns: `repeat(${ranks.length}, minmax(0, 1fr))` }}>
        {deck.map((card) => (
          <Button
            key={card}
            preventFocusOnPress
            aria-label={cardName(intl, card)}
            aria-pressed={picked.includes(card) || undefined}
            isDisabled={halted || entered.has(card)}
            onPress={() => pick(card)}
          >
            <CardRun cards={[card]} />
          </Button>
        ))}
      </div>
    </section>
  );
}
