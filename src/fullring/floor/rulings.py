"""The rulings of L6 to L11: what follows from what the dealer says has happened."""

from fullring.floor import irregularities as i
from fullring.floor.hand import LiveHand
from fullring.floor.irregularities import HandRuling, Verdict
from fullring.game import Refusal
from fullring.game.durations import MINUTE
from fullring.table.seated_hand import CALL, FOLD

CLOCK_MS = MINUTE


def rule_on(live: LiveHand, what: i.Irregularity, now: int) -> None:
    match what:
        case i.CardExposed() | i.CardLeftTable() | i.CardToEmptySeat():
            _in_the_deal(live, what)
        case i.WrongNumberOfCards():
            position = live.position(what.seat)
            if live.hand.actions:
                _kill(live, position, "L7")
            else:
                _misdeal(live, "L7", "misdeal-wrong-number", what.seat)
        case i.SaidOtherwise() | i.ChipsOverLine() | i.StringRaise():
            _in_turn(live, what)
        case i.OutOfTurn():
            _out_of_turn(live, what)
        case i.TimeCalled():
            if live.clock_until is not None:
                raise Refusal("cannot-call-time")
            live.rule(HandRuling("L9", "clock-started", live.seats[live.actor()]))
            live.clock_until = now + CLOCK_MS
        case i.KillHand():
            _on_request(live, what, now)
        case i.CardsOverLine():
            position = live.position(what.seat)
            if what.live:
                live.rule(HandRuling("L10", "cards-live", what.seat))
            else:
                _kill(live, position, "L10")
        case i.HandShown():
            _shown(live, what)


def _misdeal(live: LiveHand, rule: str, verdict: Verdict, seat: int | None = None) -> None:
    live.misdeal = True
    live.rule(HandRuling(rule, verdict, seat))


def _kill(live: LiveHand, position: int, rule: str) -> None:
    live.kill(position)
    live.rule(HandRuling(rule, "dead-hand", live.seats[position]))


def _in_the_deal(live: LiveHand, what: i.CardExposed | i.CardLeftTable | i.CardToEmptySeat) -> None:
    if isinstance(what, i.CardToEmptySeat):
        in_time = what.in_time and not live.hand.actions
        live.rule(HandRuling("L7", "card-moves-on" if in_time else "card-mucked"))
    elif isinstance(what, i.CardExposed) and what.by == "player":
        live.position(what.seat)
        live.rule(HandRuling("L6", "card-plays", what.seat))
    elif live.hand.actions:
        raise Refusal("deal-is-over")
    elif isinstance(what, i.CardLeftTable):
        _misdeal(live, "L6", "misdeal-off-table")
    else:
        _exposed(live, what)


def _exposed(live: LiveHand, what: i.CardExposed) -> None:
    position, live.exposed = live.position(what.seat), live.exposed + 1
    if what.card > live.variant.hole_cards:
        raise Refusal("hole-cards-needed", count=live.variant.hole_cards)
    if what.card == 1 and position < 2:
        _misdeal(live, "L6", "misdeal-first-cards", what.seat)
    elif what.card == 1 and position == len(live.seats) - 1:
        _misdeal(live, "L6", "misdeal-button", what.seat)
    elif live.exposed > 1:
        _misdeal(live, "L6", "misdeal-two-exposed", what.seat)
    else:
        live.rule(HandRuling("L6", "replace-card", what.seat))


def _possible(live: LiveHand, position: int, total: int) -> int:
    least, most = live.hand.bets[position] + 1, live.hand.bets[position] + live.hand.stacks[position]
    if not least <= total <= most:
        raise Refusal("impossible-amount", least=least, most=most)
    return total


def _in_turn(live: LiveHand, what: i.SaidOtherwise | i.ChipsOverLine | i.StringRaise) -> None:
    actor, allowed, price = live.actor(), live.raise_range(), live.price
    seat = live.seats[actor]
    if isinstance(what, i.ChipsOverLine):
        live.committed[actor] = max(live.committed.get(actor, 0), _possible(live, actor, what.total))
        live.rule(HandRuling("L8", "chips-committed", seat, what.total))
    elif isinstance(what, i.StringRaise):
        total = allowed[0] if allowed and what.said_raise else price
        live.rule(HandRuling("L8", "cut-to-least-raise" if total > price else "cut-to-call", seat, total))
        live.move(total if total > price else CALL)
    elif what.said == "check" and live.hand.to_call:
        live.checked_early.add(actor)  # there is no check to hold them to, so they may call or fold
        live.rule(HandRuling("L8", "early-check-binds", seat))
    else:
        total = min(max(what.total, allowed[0]), allowed[1]) if allowed and what.said == "raise" else price
        live.rule(HandRuling("L8", "words-bind", seat, total * (what.said != "fold")))
        live.move(FOLD if what.said == "fold" else total if total > price else CALL)


def _out_of_turn(live: LiveHand, what: i.OutOfTurn) -> None:
    hand, position = live.hand, live.position(what.seat)
    if position == live.actor():
        raise Refusal("it-is-their-turn")
    if not hand.stacks[position]:
        raise Refusal("not-in-the-hand", seat=what.seat)
    to_match = min(max(live.price, *hand.bets), hand.bets[position] + hand.stacks[position])
    if what.did == "fold":
        live.kill(position)
        live.rule(HandRuling("L8", "early-fold-binds", what.seat))
    elif what.did == "check" or (what.did == "call" and to_match == hand.bets[position]):
        live.checked_early.add(position)
        live.rule(HandRuling("L8", "early-check-binds", what.seat))
    else:
        total = live.committed[position] = _possible(live, position, what.total if what.did == "raise" else to_match)
        live.rule(HandRuling("L8", "early-bet-binds", what.seat, total))


def _on_request(live: LiveHand, what: i.KillHand, now: int) -> None:
    position = live.position(what.seat)
    if what.why in ("away", "time") and position != live.actor():
        raise Refusal("not-their-turn")
    if what.why == "time" and (live.clock_until is None or now < live.clock_until):
        raise Refusal("time-is-not-up")
    _kill(live, position, "L9" if what.why == "time" else "L10")


def _shown(live: LiveHand, what: i.HandShown) -> None:
    position = live.position(what.seat)
    if what.to == "anyone-else":
        live.rule(HandRuling("L11", "shown-after", what.seat))
    elif what.one_card and len(live.live()) == 2:
        live.rule(HandRuling("L11", "show-both", what.seat))
    else:
        live.shown_early.add(position)
        live.rule(HandRuling("L11", "shown-to-table", what.seat))
