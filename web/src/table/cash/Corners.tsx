import { FormattedMessage, useIntl } from "react-intl";
import { useJackpot } from "../../jackpot/board";
import { useFormatAmount } from "../../money/Figure";
import { Button } from "../../ui";
import { useKeys } from "../acting/useKeys";
import { useCash } from "./context";
import { useChips, useCommand, useGame } from "../context";
import { stakesName, straddleOf } from "../games";
import { useWishes } from "../useWishes";
import { CallTime, Plaque } from "../felt/corners";
import { BOARD_CARDS } from "../felt/layout";

function PostedJackpot() {
  const format = useFormatAmount(useCash().currency);
  const posted = useJackpot().data?.posted;
  if (!posted) return null;
  return (
    <Plaque label={<FormattedMessage id="plaque.jackpot" defaultMessage="Jackpot" />} tone="posted">
      {format(posted)}
    </Plaque>
  );
}

/** What is coming, the most pressing first: a narrow table has room for one. */
function Plaques() {
  const intl = useIntl();
  const { settings, currency, hand } = useCash();
  const { cash } = useCash();
  const { variant } = useGame();
  return (
    <div className="corner plaques">
      {cash.paused && hand && (
        <Plaque label={<FormattedMessage id="plaque.after" defaultMessage="After this hand" />}>
          <FormattedMessage id="plaque.paused" defaultMessage="Paused" />
        </Plaque>
      )}
      {cash.next_stakes && (
        <Plaque label={<FormattedMessage id="plaque.stakes" defaultMessage="Next stakes" />}>
          {stakesName(intl, { ...settings, ...cash.next_stakes }, currency)}
        </Plaque>
      )}
      {cash.bomb_pot_next && (
        <Plaque label={<FormattedMessage id="plaque.next" defaultMessage="Next hand" />} tone="bomb">
          <FormattedMessage id="plaque.bomb" defaultMessage="Bomb pot" />
        </Plaque>
      )}
      {settings.jackpot && variant === "holdem" && <PostedJackpot />}
    </div>
  );
}

function Straddle() {
  const chips = useChips();
  const { settings, live } = useCash();
  const [wishes, wish] = useWishes();
  const amount = straddleOf(settings, [useGame()]);
  if (!amount) return null;
  return (
    <Button
      className="corner side-button straddle"
      size="compact"
      icon={wishes.straddle ? "check" : undefined}
      aria-pressed={wishes.straddle}
      isDisabled={!live}
      onPress={() => wish({ straddle: !wishes.straddle })}
    >
      <FormattedMessage id="corner.straddle" defaultMessage="Straddle {amount}" values={{ amount: chips(amount, 5) }} />
    </Button>
  );
}

/** What any seated player may ask of the dealer: a clock on someone else (C7), or the rest of the board (C16). */
function AskDealer() {
  const send = useCommand();
  const { hand, settings, live } = useCash();
  const unfinished = hand?.over && hand.rabbit.length === 0 && (hand.boards[0]?.length ?? 0) < BOARD_CARDS;
  const hunt = settings.rabbit && unfinished ? () => void send({ type: "hunt-rabbit", hand: hand.number }) : undefined;
  useKeys({ h: hunt });
  if (hunt)
    return (
      <Button className="corner side-button" size="compact" isDisabled={!live} onPress={hunt}>
        <FormattedMessage id="corner.rabbit" defaultMessage="Rabbit hunt" />
      </Button>
    );
  return <CallTime />;
}

/** The room that an oval leaves in a rectangle. */
export function Corners() {
  const { ownSeat } = useCash();
  return (
    <>
      <Plaques />
      {ownSeat && <AskDealer />}
      {ownSeat && <Straddle />}
    </>
  );
}
