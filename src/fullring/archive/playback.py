"""A hand as the replayer shows it, in the same views as a table in play, so that the browser needs no rules."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from fullring.archive.index import is_house_bot
from fullring.cards import card_text
from fullring.cash.views import SoldHand
from fullring.game import is_api_bot
from fullring.hand import Hand
from fullring.history import HandRecord
from fullring.history.record import BadHand, seats_of
from fullring.history.replay import replay_for_export, retrace
from fullring.money import MAX_AMOUNT
from fullring.protocol.api_hands import Frame, Happening, Playback
from fullring.table import views as v
from fullring.table.projection import Boards, hand_names, tell_chances


def playback(record: HandRecord) -> Playback:
    """It has every card of the record: see `seen_by`. Raises `BadHand` for one that could not have been played."""
    return _Reel(record).playback()


def stakes_of(record: HandRecord) -> v.Stakes:
    ante = max((post.amount for post in record.posts if post.kind == "ante"), default=0)
    return v.Stakes(
        cast(v.VariantName, record.variant),
        cast(v.LimitName, record.limit),
        record.small_blind,
        record.big_blind,
        ante,
        straight_over_trips=record.straight_over_trips,
    )


class _Reel:
    def __init__(self, record: HandRecord) -> None:
        self._record, self._played = record, replay_for_export(record)
        self._game, self._seats = self._played.hand.rules.game, [seat - 1 for seat in seats_of(record)]
        self._ids = [player.id or f"p{n + 1}" for n, player in enumerate(record.players)]
        self._stacks = [MAX_AMOUNT if player.stack is None else player.stack for player in record.players]
        if max(self._stacks) > 1000 * MAX_AMOUNT:
            raise BadHand("its stacks are too large to show")
        self._whole = [self._game.read("".join(board)) for board in record.boards]
        self._boards: Boards = [[] for _ in self._whole]
        self._last: list[v.ActionKind | v.PostKind | None] = [None] * len(self._seats)
        self._shown: list[int] = []

    def playback(self) -> Playback:
        record, players = self._record, self._record.players
        seated = [
            v.SeatView(seat, id, player.name, is_house_bot(id) or is_api_bot(id), stack + net, "playing", True)
            for seat, id, player, stack, net in zip(
                self._seats, self._ids, players, self._stacks, self._played.net, strict=True
            )
        ]
        return Playback(
            table=record.table,
            started=record.started,
            currency=record.currency if record.tournament is None else "",
            decimals=record.decimals,
            seating=v.Seating(max(max(self._seats) + 1, min(record.seats or 0, 10)), seated),
            stacks_known=all(player.stack is not None for player in players),
            hero=None if record.hero is None else self._seats[record.hero],
            exposed={
                seat: it.cards for seat, it in zip(self._seats, players, strict=True) if it.cards and not it.shown
            },
            side={seat: it.side for seat, it in zip(self._seats, players, strict=True) if it.side},
            frames=list(self._frames()),
            proof=record.proof,
        )

    def _frames(self) -> Iterator[Frame]:
        record, seats, actions = self._record, self._seats, self._played.hand.actions
        steps = retrace(record, self._played)
        hand = next(steps)
        posts = [v.Posted(seats[it.position], cast(v.PostKind, it.kind), it.amount) for it in hand.posts]
        for post in posts:
            if post.kind not in ("ante", "dead"):
                self._last[seats.index(post.seat)] = post.kind
        if not record.first_street:  # nobody knows yet that it will be run twice
            del self._boards[1:]
        yield self._frame([v.Dealt(record.number or 0, seats[-1]), *posts, *self._deal(hand)], self._view(hand))
        forced = Counter((it.street, it.position) for it in record.actions if it.forced)
        turns = Counter((street, position) for street, position, _, _ in actions)
        for street, position, kind, amount in actions:
            view = self._view(hand)
            next(steps)
            # The engine gathers the bets as a round ends, and the action that ends it must be seen first.
            player, turns[street, position] = view.players[position], turns[street, position] - 1
            added = amount - player.bet if kind in ("bet", "raise") else amount
            player.stack, player.bet, player.folded = player.stack - added, player.bet + added, kind == "fold"
            player.last = self._last[position] = cast(v.ActionKind, kind)
            view.turn = self._turn(hand) if hand.street == street else None
            timed_out = turns[street, position] < forced[street, position]
            yield self._frame([v.Acted(seats[position], player.last, amount, not player.stack, timed_out)], view)
            if hand.street != street:
                self._last = [None] * len(seats)
                yield self._frame(self._deal(hand), self._view(hand))
        yield from self._ending(hand)

    def _ending(self, hand: Hand) -> Iterator[Frame]:
        players, seats, result = self._record.players, self._seats, self._played.result
        events: list[Happening] = [v.Returned(seats[n], chips) for n, chips in enumerate(result.returned) if chips]
        order = [n for n in dict.fromkeys([*result.shown, *range(len(seats))]) if players[n].shown and players[n].cards]
        to_come = [count for count in self._game.board_by_street if len(self._boards[0]) < count <= len(self._whole[0])]
        events += self._show([n for n in order if not (to_come and hand.folded[n])])
        events += [SoldHand(seats[n], it.cashed_out) for n, it in enumerate(players) if it.cashed_out is not None]
        if to_come:
            self._boards = [board[: len(self._boards[0])] for board in self._whole]
            for number, count in ((number, count) for number in range(len(self._whole)) for count in to_come):
                yield self._frame(events, self._running_out(hand))
                events = [self._turn_over(number, count)]
            yield self._frame(events, self._running_out(hand))
            events = self._show([n for n in order if n not in self._shown])
        view = self._paid(hand)
        shown = {it.seat: it for it in view.shown if result.shown}
        for win in view.wins:
            made = shown.get(win.seat)
            events.append(v.Won(win, (made.low if win.low else made.high)[win.board] if made else None))
        yield self._frame(events, view)

    def _deal(self, hand: Hand) -> list[Happening]:
        count = len(hand.board)
        return [self._turn_over(number, count) for number in range(len(self._boards)) if count]

    def _turn_over(self, number: int, count: int) -> v.BoardDealt:
        cards, self._boards[number] = (
            self._whole[number][len(self._boards[number]) : count],
            self._whole[number][:count],
        )
        return v.BoardDealt(number, [card_text(card) for card in cards])

    def _show(self, positions: list[int]) -> list[Happening]:
        self._shown += positions
        return [v.Showed(self._seats[n], self._record.players[n].cards) for n in positions]

    def _turn(self, hand: Hand) -> v.Turn | None:
        if hand.actor is None:
            return None
        return v.Turn(0, self._seats[hand.actor], hand.to_call, None, None, not any(hand.bets), 0, None, False, 0)

    def _view(self, hand: Hand) -> v.HandView:
        record = self._record
        # Under a cap, the engine has only a part of each stack.
        stacks = [
            own - began + left for own, began, left in zip(self._stacks, hand.starting_stacks, hand.stacks, strict=True)
        ]
        return v.HandView(
            number=record.number or 0,
            stakes=stakes_of(record),
            button=self._seats[-1],
            hole_cards=self._game.hole_cards,
            players=list(map(v.InHand, self._seats, self._ids, stacks, hand.bets, hand.folded, self._last)),
            boards=[[card_text(card) for card in board] for board in self._boards],
            pots=[pot.amount for pot in hand.pots()],
            turn=self._turn(hand),
            shown=[
                v.Shown(self._seats[n], record.players[n].cards, *hand_names(hand, n, self._boards))
                for n in self._shown
            ],
            wins=[],
            over=False,
            bomb_pot=bool(record.first_street),
        )

    def _running_out(self, hand: Hand) -> v.HandView:
        view = self._view(hand)
        if len(self._shown) == hand.folded.count(False) > 1:
            tell_chances(view, hand, self._shown, self._boards)
        return view

    def _paid(self, hand: Hand) -> v.HandView:
        record, seats, result, view = self._record, self._seats, self._played.result, self._view(hand)
        for player, stack, net in zip(view.players, self._stacks, self._played.net, strict=True):
            player.stack = stack + net
        view.pots = [pot.amount for pot in result.pots]
        view.wins = [v.Win(it.pot, it.board, seats[it.position], it.amount, it.low) for it in result.awards]
        view.cashed_out = [
            v.CashedOut(seats[n], it.cashed_out) for n, it in enumerate(record.players) if it.cashed_out is not None
        ]
        view.rake, view.drop, view.over = record.rake, record.drop, True
        return view

    def _frame(self, events: list[Happening], view: v.HandView) -> Frame:
        hero = self._record.hero
        if hero is None or not (cards := self._record.players[hero].cards):
            return Frame(events, view, None)
        return Frame(
            events, view, v.Hole(view.number, cards, *hand_names(self._played.hand, hero, self._boards), False)
        )
