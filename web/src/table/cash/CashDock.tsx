import { FormattedMessage } from "react-intl";
import type { OwnSeat } from "../../generated/socket";
import { FastFold, useFastFold } from "../../speed/FastFold";
import { OldSeat } from "../../tournament/vote/parts";
import { Button } from "../../ui";
import { Question } from "../all-in/Question";
import { useChips, useCommand } from "../context";
import { BetweenTurns, Dock, useShowCards } from "../Dock";
import { Prompt } from "../Prompt";
import { comeBack } from "../seat/options";
import { Watching } from "../seat/Watching";
import { useCash } from "./context";

interface DockProps {
  onSit?: () => void;
  onAddChips: () => void;
}

/** C4, C6: whoever owes blinds chooses between paying them now and waiting. */
function PostOrWait({ seat, away }: { seat: OwnSeat; away: boolean }) {
  const chips = useChips();
  const send = useCommand();
  const amount = chips(seat.owes_live + seat.owes_dead);
  const choose = (wait: boolean) => () => void send({ type: "come-back", wait_for_big_blind: wait });
  const { settings } = useCash();
  const price = settings.small_blind + settings.big_blind;
  const buys = settings.buy_button && seat.wishes.buy_button;
  const waits = seat.wait_for_big_blind;
  return (
    <Prompt
      text={
        <FormattedMessage
          id="dock.owes"
          defaultMessage="{state, select, away {You are sitting out, and missed the blinds.} waits {You are waiting for the big blind.} buys {You buy the button for {price} if your seat allows, or else post {amount}.} other {You post {amount} when you are dealt in.}}"
          values={{ state: away ? "away" : waits ? "waits" : buys ? "buys" : "posts", amount, price: chips(price) }}
        />
      }
    >
      {(away || !waits) && (
        <Button onPress={choose(true)}>
          <FormattedMessage id="dock.wait" defaultMessage="Wait for big blind" />
        </Button>
      )}
      {(away || waits) && (
        <Button variant="primary" onPress={choose(false)}>
          <FormattedMessage
            id="dock.post"
            defaultMessage="{away, select, true {I’m back: post {amount}} other {Post {amount} and play}}"
            values={{ away: String(away), amount }}
          />
        </Button>
      )}
    </Prompt>
  );
}

/** What a seated player can do, or is waiting for, while it is not their turn. */
function Seated({ seat, onAddChips }: { seat: OwnSeat; onAddChips: () => void }) {
  const chips = useChips();
  const send = useCommand();
  const { seating, hand, hole, closing, cash } = useCash();
  const view = seating.seats.find((taken) => taken.seat === seat.seat);
  const playing = hole !== null && !hand?.over;
  const away = view?.status === "away";
  const show = useShowCards();

  if (closing)
    return (
      <Prompt
        text={
          <FormattedMessage
            id="dock.lastHand"
            defaultMessage="The host is closing this table. Your chips go back to your wallet after this hand."
          />
        }
      />
    );
  if (view?.status === "leaving")
    return (
      <Prompt
        text={
          <FormattedMessage id="dock.leaving" defaultMessage="Your chips go back to your wallet after this hand." />
        }
      />
    );
  if (view?.stack === 0 && seat.chips_coming === 0 && !playing)
    return (
      <Prompt text={<FormattedMessage id="dock.broke" defaultMessage="You are out of chips." />}>
        <Button size="large" onPress={() => void send({ type: "leave" })}>
          <FormattedMessage id="dock.leave" defaultMessage="Leave table" />
        </Button>
        <Button variant="primary" size="large" onPress={onAddChips}>
          <FormattedMessage id="dock.add" defaultMessage="Add chips" />
        </Button>
      </Prompt>
    );
  if (seat.owes_live + seat.owes_dead > 0 && !playing) return <PostOrWait seat={seat} away={away} />;
  if (away)
    return (
      <Prompt text={<FormattedMessage id="dock.away" defaultMessage="You are sitting out." />}>
        <Button variant="primary" size="large" onPress={() => void send(comeBack(seat))}>
          <FormattedMessage id="dock.back" defaultMessage="I’m back" />
        </Button>
      </Prompt>
    );
  if (show) return <BetweenTurns show={show} />;
  if (cash.deciding)
    return (
      <p className="prompt">
        <FormattedMessage
          id="dock.deciding"
          defaultMessage="Waiting for the all-in to decide {sell, select, true {on a cash-out} other {whether to run it twice}}"
          values={{ sell: String(cash.deciding.question === "cash-out") }}
        />
      </p>
    );
  if (seat.chips_coming > 0)
    return (
      <Prompt
        text={
          <FormattedMessage
            id="dock.coming"
            defaultMessage="{amount} more arrive after this hand."
            values={{ amount: chips(seat.chips_coming) }}
          />
        }
      />
    );
  return <BetweenTurns dealing={!cash.paused} />;
}

export function CashDock({ onSit, onAddChips }: DockProps) {
  const { ownSeat, closing, cash, seatOffer } = useCash();
  const { deciding } = cash;
  const fastFold = useFastFold();
  return (
    <Dock maySitOut={!closing}>
      {deciding && ownSeat && ownSeat.offer !== null ? (
        <Question key={deciding.id} deciding={deciding} offer={ownSeat.offer} />
      ) : fastFold !== null ? (
        <FastFold turn={fastFold} />
      ) : ownSeat ? (
        <Seated seat={ownSeat} onAddChips={onAddChips} />
      ) : seatOffer ? (
        <OldSeat offer={seatOffer} onChoose={onSit} />
      ) : (
        <Watching onSit={onSit} />
      )}
    </Dock>
  );
}
