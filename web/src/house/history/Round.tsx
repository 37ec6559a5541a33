import type { ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency, useMe } from "../../api/session";
import type { PastRound } from "../../generated/http";
import type { BetResult, Box, HandName, RoundView } from "../../generated/socket";
import { useFormatAmount } from "../../money/Figure";
import { Stamp } from "../../people/Statement";
import { RoundProof } from "../../proof/RoundProof";
import { Card, CardRun } from "../../table/felt/Card";
import { handName } from "../../table/names";
import { Icon } from "../../ui";
import { accountOf, betNames, choiceNames, gameNames, netOf, signed, type Pays } from "../words";
import "./history.css";

/** With the socket's types, which are the stricter. */
export type Past = Omit<PastRound, "pays" | "round"> & { pays: Pays; round: RoundView };

export function Round({ past }: { past: Past }) {
  const intl = useIntl();
  const { id } = useMe();
  const currency = useCurrency(past.currency);
  const format = useFormatAmount(currency);
  const box = past.round.boxes.find(({ player }) => player === id);
  if (!box) return null;
  const net = netOf(box.results);
  return (
    <li>
      <details>
        <summary className="entry">
          <Icon name="forward" />
          <div>
            <p className="row">
              <strong>{intl.formatMessage(gameNames[past.pays.game])}</strong>
              <CardRun cards={box.cards} />
            </p>
            <Stamp at={past.at} author={null} />
          </div>
          <p className="figure">
            <strong className={net > 0 ? "gain" : ""}>{signed(net, format)}</strong>
            {past.currency !== "chips" && (
              <small className="soft">
                {currency.free ? <FormattedMessage id="account.practice" defaultMessage="Practice" /> : past.currency}
              </small>
            )}
          </p>
        </summary>
        <div className="stack">
          <Showdown past={past} box={box} />
          <p className="details soft small">
            {box.choices.map((choice, turn) => (
              <span key={turn}>{intl.formatMessage(choiceNames[choice])}</span>
            ))}
          </p>
          <Bets results={box.results} format={format} />
          <div>
            <RoundProof past={past} />
          </div>
        </div>
      </details>
    </li>
  );
}

function Showdown({ past: { round, discards }, box }: { past: Past; box: Box }) {
  return (
    <dl className="past-cards">
      <Cards name={<FormattedMessage id="houseRounds.you" defaultMessage="You" />} cards={box.cards} hand={box.hand} />
      <Cards
        name={<FormattedMessage id="houseRounds.dealer" defaultMessage="Dealer" />}
        cards={round.dealer}
        hand={round.dealer_hand}
      />
      <Cards name={<FormattedMessage id="houseRounds.board" defaultMessage="Board" />} cards={round.board} />
      {discards.length > 0 && (
        <Cards name={<FormattedMessage id="houseRounds.discards" defaultMessage="Switched away" />} cards={discards} />
      )}
      {round.boxes
        .filter((other) => other !== box)
        .map(({ player, nickname, cards, hand }) => (
          <Cards key={player} name={<bdi>{nickname}</bdi>} cards={cards} hand={hand} />
        ))}
    </dl>
  );
}

function Cards({ name, cards, hand }: { name: ReactNode; cards: string[]; hand?: HandName | null }) {
  const intl = useIntl();
  return (
    <div className={cards.length > 2 ? "wide" : ""}>
      <dt className="soft small">{name}</dt>
      <dd className="small">
        <div>
          {cards.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
        {hand && handName(intl, hand)}
        {cards.length === 0 && <FormattedMessage id="houseRounds.unseen" defaultMessage="Not shown after a fold" />}
      </dd>
    </div>
  );
}

function Bets({ results, format }: { results: BetResult[]; format: (amount: number) => string }) {
  const intl = useIntl();
  return (
    <ul className="past-bets small">
      {results.map((result) => (
        <li key={result.bet} className="entry">
          <div>
            <strong>
              {intl.formatMessage(betNames[result.bet])} {result.stake > 0 && format(result.stake)}
            </strong>
            <p className="soft">{accountOf(intl, result, results)}</p>
          </div>
          <strong className={`figure ${result.net > 0 ? "gain" : ""}`}>{signed(result.net, format)}</strong>
        </li>
      ))}
    </ul>
  );
}
