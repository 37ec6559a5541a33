import type { ReactNode } from "react";
import { FormattedList, FormattedMessage, useIntl } from "react-intl";
import { useTerms } from "../people/RoomDocument";
import { Card, CardBack, CardRun } from "../table/felt/Card";
import type { Light } from "../table/felt/showdown";
import { handName } from "../table/names";
import { useHouse } from "./context";
import { outcomeOf, toneOf, verdictOf } from "./Results";
import { Spots } from "./Spots";
import { netOf } from "./words";
import "../table/felt/felt.css";
import "./felt.css";

/** Lights the five cards that decided the viewer's Ante. */
function useLight(): (card: string) => Light | undefined {
  const { round, box, reveal } = useHouse();
  const outcome = reveal === "paid" && box ? outcomeOf(box.results) : undefined;
  if (!outcome || outcome === "folded") return () => undefined;
  const five = (outcome === "beaten" ? round?.dealer_hand : box?.hand)?.cards;
  return (card) => (five?.includes(card) ? "lit" : "dim");
}

/** Marked places, with the cards that have come to them. */
function Places({ label, count, cards }: { label: string; count: number; cards: ReactNode[] }) {
  return (
    <div className="house-places" role="group" aria-label={label}>
      {Array.from({ length: count }, (_, place) => (
        <div key={place}>{cards[place]}</div>
      ))}
    </div>
  );
}

function Dealer() {
  const intl = useIntl();
  const { round, reveal, game } = useHouse();
  const light = useLight();
  const hand = reveal === "board" ? null : round?.dealer_hand;
  const cards = hand
    ? round?.dealer.map((card, order) => <Card key={card} card={card} order={order} light={light(card)} />)
    : round && [0, 1].map((order) => <CardBack key={round.number} order={order} />);
  const qualifies = !round?.boxes.some(({ results }) => outcomeOf(results) === "unqualified");
  return (
    <div className="house-hand">
      <Places
        label={intl.formatMessage({ id: "houseFelt.dealerCards", defaultMessage: "Dealer’s cards" })}
        count={2}
        cards={cards ?? []}
      />
      <p className={hand ? "named" : ""}>
        {hand ? (
          <FormattedMessage
            id="houseFelt.dealerHand"
            defaultMessage="{hand}{qualifies, select, true { · qualifies} false { · does not qualify} other {}}"
            values={{ hand: handName(intl, hand), qualifies: game.qualifies ? String(qualifies) : "always" }}
          />
        ) : (
          <FormattedMessage id="houseFelt.dealer" defaultMessage="Dealer" />
        )}
      </p>
    </div>
  );
}

function Board() {
  const intl = useIntl();
  const { round, game, box, reveal, format } = useHouse();
  const light = useLight();
  const cards = round?.board.map((card, place) => (
    <Card key={`${round.number} ${card}`} card={card} order={game.beats[place]} light={light(card)} />
  ));
  return (
    <div className="house-hand">
      <Places
        label={intl.formatMessage({ id: "houseFelt.board", defaultMessage: "Board" })}
        count={5}
        cards={cards ?? []}
      />
      {box && reveal === "paid" ? (
        <p className={`verdict figure ${toneOf(netOf(box.results))}`}>{verdictOf(intl, box.results, format)}</p>
      ) : (
        <p className="motto">{intl.formatMessage(game.motto)}</p>
      )}
    </div>
  );
}

function OwnHand() {
  const intl = useIntl();
  const { round, box, own } = useHouse();
  const light = useLight();
  const folded = box?.choices.includes("fold");
  const cards = (box ? own.cards : []).map((card, order) => (
    <Card key={`${round?.number} ${card}`} card={card} order={order} light={folded ? "dim" : light(card)} />
  ));
  const name = box && own.hand && handName(intl, own.hand);
  return (
    <div className="house-hand">
      <Places
        label={intl.formatMessage({ id: "houseFelt.ownCards", defaultMessage: "Your cards" })}
        count={2}
        cards={cards}
      />
      <p key={name} className={name ? `named own ${round?.over ? "late" : ""}` : ""}>
        {name ?? <FormattedMessage id="houseFelt.you" defaultMessage="You" />}
      </p>
      {box && own.discards.length > 0 && (
        <div className="house-discards">
          <FormattedMessage id="houseFelt.discards" defaultMessage="Switched" />
          <CardRun cards={own.discards} />
        </div>
      )}
    </div>
  );
}

function Void({ number }: { number: number }) {
  const terms = useTerms().data;
  return (
    <div className="house-void" role="alert">
      <strong>
        <FormattedMessage id="houseFelt.void" defaultMessage="Round {number} is void" values={{ number }} />
      </strong>
      <p>
        <FormattedMessage
          id="houseFelt.voidWhy"
          defaultMessage="The room could not finish it, so every bet has gone back."
        />
      </p>
      {terms && (
        <p>
          <FormattedMessage
            id="houseFelt.support"
            defaultMessage="Support: {contact}"
            values={{ contact: terms.support || <FormattedList key="owners" value={terms.owners} /> }}
          />
        </p>
      )}
    </div>
  );
}

export function Felt() {
  const { felt } = useHouse();
  return (
    <div className="house-felt felt-room">
      <div className="felt" />
      <div className="house-cloth">
        <Dealer />
        <Board />
        <OwnHand />
        <Spots />
        {felt.voided !== null && <Void number={felt.voided} />}
      </div>
    </div>
  );
}
