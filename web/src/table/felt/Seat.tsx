import type { CSSProperties, ReactNode } from "react";
import { Button } from "react-aria-components";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import type { InHand, SeatView, Turn, Win } from "../../generated/socket";
import { Icon } from "../../ui";
import { useChips, useTable } from "../context";
import { ClockRing, useSecondsLeft } from "./Clock";
import { BeatenHand, Equity, HoleCards, OwnHand } from "./Holding";
import type { Point } from "./layout";
import { at } from "./placing";
import "./seat.css";

const tags = defineMessages({
  fold: { id: "seat.fold", defaultMessage: "Fold" },
  check: { id: "seat.check", defaultMessage: "Check" },
  call: { id: "seat.call", defaultMessage: "Call" },
  bet: { id: "seat.bet", defaultMessage: "Bet" },
  raise: { id: "seat.raise", defaultMessage: "Raise" },
  ante: { id: "seat.ante", defaultMessage: "Ante" },
  "small-blind": { id: "seat.smallBlind", defaultMessage: "Small blind" },
  "big-blind": { id: "seat.bigBlind", defaultMessage: "Big blind" },
  straddle: { id: "seat.straddle", defaultMessage: "Straddle" },
  live: { id: "seat.live", defaultMessage: "Posted" },
  dead: { id: "seat.dead", defaultMessage: "Posted" },
  "all-in": { id: "seat.allIn", defaultMessage: "All-in" },
  waiting: { id: "seat.waiting", defaultMessage: "Waiting" },
  away: { id: "seat.away", defaultMessage: "Sitting out" },
  broke: { id: "seat.broke", defaultMessage: "Out of chips" },
  leaving: { id: "seat.leaving", defaultMessage: "Leaving" },
});

const LETTERS_IN_A_STACK = 10;
const COUNTDOWN_SECONDS = 10;

function tagOf({ status, stack }: SeatView, player: InHand | undefined, over: boolean): keyof typeof tags | null {
  if (player && !over && !player.folded) {
    if (player.stack === 0) return "all-in";
    if (player.last) return player.last;
  }
  if (status === "away" && stack === 0) return "broke";
  if (status !== "playing") return status;
  return player?.folded ? "fold" : null;
}

function hueOf(player: string): number {
  return [...player].reduce((hue, letter) => ((hue + letter.charCodeAt(0)) * 137) % 360, 0);
}

function Countdown({ turn }: { turn: Turn }) {
  const seconds = useSecondsLeft(turn);
  const called = useTable().timing.called_seconds > 0;
  if (turn.deadline === null || (!turn.on_bank && !called && seconds > COUNTDOWN_SECONDS)) return null;
  return (
    <span className="seat-tag tag-clock">
      {turn.on_bank ? (
        <FormattedMessage id="seat.onBank" defaultMessage="Time bank {seconds}" values={{ seconds }} />
      ) : (
        <FormattedMessage id="seat.seconds" defaultMessage="{seconds} s" values={{ seconds }} />
      )}
    </span>
  );
}

interface SeatProps {
  view: SeatView;
  place: Point;
  /** Where cards are dealt from. */
  middle: Point;
  /** The wins whose cards are lit. */
  lit: Win[];
  mark?: ReactNode;
}

export function Seat({ view, place, middle, lit, mark }: SeatProps) {
  const intl = useIntl();
  const chips = useChips();
  const { hand, viewer, live } = useTable();
  const player = hand?.players.find((other) => other.player === view.player && other.seat === view.seat);
  const turn = hand?.turn?.seat === view.seat ? hand.turn : null;
  const sold = player && hand?.cashed_out.find(({ seat }) => seat === view.seat);
  const won = player && !sold ? hand?.wins.reduce((sum, win) => sum + (win.seat === view.seat ? win.amount : 0), 0) : 0;
  const shown = player && hand?.shown.find(({ seat }) => seat === view.seat);
  const equity = sold ? null : (shown?.equity ?? null);
  const tag = shown || turn ? null : tagOf(view, player, hand?.over ?? true);
  const own = view.player === viewer;
  const out = player ? player.folded : view.status !== "playing" || hand !== null;
  return (
    <div
      className={`seat ${own ? "own" : ""} ${out ? "out" : ""} ${turn ? "acting" : ""} ${won ? "winner" : ""}`}
      style={{ ...at(place, middle), "--hue": hueOf(view.player) } as CSSProperties}
      role="group"
      aria-label={view.nickname}
    >
      <span className="avatar" aria-hidden>
        {view.bot ? <Icon name="bot" /> : [...view.nickname][0]}
      </span>
      {hand && player && <HoleCards key={hand.number} hand={hand} player={player} lit={lit} />}
      <div className="plate">
        <span className="nickname" title={view.nickname}>
          {!view.online && !view.bot && (
            <span role="img" aria-label={intl.formatMessage({ id: "seat.offline", defaultMessage: "Offline" })}>
              <Icon name="unplugged" />
            </span>
          )}
          <bdi>{view.nickname}</bdi>
          {mark}
        </span>
        <span className="seat-stack figure">
          {chips(player && !hand?.over ? player.stack : view.stack, LETTERS_IN_A_STACK)}
        </span>
        {turn && live && <ClockRing turn={turn} />}
        {view.bot && (
          <span className="bot-mark">
            <FormattedMessage id="seat.bot" defaultMessage="Bot" />
          </span>
        )}
      </div>
      <div className="seat-tags">
        {won ? (
          <span className="seat-tag tag-won">
            <FormattedMessage id="seat.won" defaultMessage="Wins {amount}" values={{ amount: chips(won, 8) }} />
          </span>
        ) : (
          tag && (
            <span key={tag} className={`seat-tag tag-${tag}`}>
              {intl.formatMessage(tags[tag])}
            </span>
          )
        )}
        {sold && (
          <span className="seat-tag tag-sold">
            <FormattedMessage
              id="seat.sold"
              defaultMessage="Cashed out {amount}"
              values={{ amount: chips(sold.amount, 6) }}
            />
          </span>
        )}
        {turn && live && <Countdown key={turn.id} turn={turn} />}
        {hand && equity !== null && <Equity hand={hand} equity={equity} />}
        {hand?.over && shown && !own && !sold && <BeatenHand hand={hand} shown={shown} />}
      </div>
      {own && hand && player && !player.folded && <OwnHand hand={hand} shown={shown} />}
    </div>
  );
}

export function EmptySeat({ seat, place, onSit }: { seat: number; place: Point; onSit: () => void }) {
  const intl = useIntl();
  const label = intl.formatMessage({ id: "seat.sitIn", defaultMessage: "Sit in seat {number}" }, { number: seat + 1 });
  return (
    <Button className="empty-seat" style={at(place)} aria-label={label} onPress={onSit}>
      <FormattedMessage id="seat.sit" defaultMessage="Sit" />
    </Button>
  );
}
