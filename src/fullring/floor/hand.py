"""A hand with real cards. It is its dealer's entries, played again from the deal, so an undo is dropping the last."""

from msgspec import Struct, structs

from fullring.cards import UNKNOWN, card_text
from fullring.floor.commands import AskRuling, AwardPot, ConfirmJackpot, EnterBoard, EnterMove, EnterShow
from fullring.floor.irregularities import HandRuling
from fullring.floor.views import EntryLine
from fullring.game import Refusal
from fullring.table.seated_hand import CALL, FOLD, Script, SeatedHand
from fullring.table.views import ActionKind


class HandEntry(Struct):
    at: int
    what: EnterMove | EnterBoard | EnterShow | AskRuling | AwardPot | ConfirmJackpot


class LiveHand:
    """Positions run from the button's left, as in the engine. A method that raises `Refusal` spoils it."""

    def __init__(self, script: Script) -> None:
        self.deal = SeatedHand(structs.replace(script, moves=[], forced=[]))
        self.hand, self.seats, self.variant = self.deal.hand, script.seats, self.deal.hand.rules.game
        self.board: list[int] = []
        self.holes: dict[int, list[int]] = {}
        self.dead: list[int] = []
        """Mucked or killed, in order. The engine folds each when its turn comes."""
        self.killed: set[int] = set()
        """Those of them that died while there was still betting, and get nothing back (L10)."""
        self.committed: dict[int, int] = {}
        self.checked_early: set[int] = set()
        self.shown_early: set[int] = set()
        self.forfeits: dict[int, int] = {}
        self.awards: dict[int, list[int]] = {}
        """By pot, where it does not go as the engine says."""
        self.last_standing: int | None = None
        """Folded in the engine, and given the pots, because every other hand is dead."""
        self.exposed = 0
        self.clock_until: int | None = None
        self.misdeal = self.confirmed = False
        self.lines: list[EntryLine] = []

    def position(self, seat: int) -> int:
        """Of a hand that is still live."""
        if seat not in self.seats or (position := self.seats.index(seat)) not in self.live():
            raise Refusal("not-in-the-hand", seat=seat)
        return position

    def live(self) -> list[int]:
        return [position for position in self.deal.live() if position not in self.dead]

    def actor(self) -> int:
        if self.hand.actor is None:
            raise Refusal("betting-is-over")
        return self.hand.actor

    @property
    def price(self) -> int:
        """The total that the player whose turn it is must match."""
        return self.hand.bets[self.actor()] + self.hand.to_call

    def raise_range(self) -> tuple[int, int] | None:
        hand, actor = self.hand, self.actor()
        barred = actor in self.checked_early or actor in self.shown_early or actor in self.committed
        return (
            None if barred or not (hand.min_raise_to and hand.max_raise_to) else (hand.min_raise_to, hand.max_raise_to)
        )

    @property
    def board_due(self) -> int:
        showdown = self.hand.actor is None and len(self.live()) > 1
        return self.variant.board_cards if showdown else len(self.hand.board)

    @property
    def can_be_paid(self) -> bool:
        live = self.live()
        shown = len(live) < 2 or all(position in self.holes for position in live)
        return self.hand.actor is None and shown and len(self.board) >= self.board_due and not self.misdeal

    def rule(self, ruling: HandRuling) -> None:
        self.lines[-1].rulings.append(ruling)

    def enter_move(self, entry: EnterMove) -> None:
        actor = self.actor()
        if entry.move == "raise":
            if (allowed := self.raise_range()) is None:
                bound = actor in self.checked_early or actor in self.committed
                raise Refusal("may-not-raise", rule="L11" if actor in self.shown_early else "L8" if bound else "H13")
            if not allowed[0] <= entry.total <= allowed[1]:
                raise Refusal("raise-out-of-range", least=allowed[0], most=allowed[1])
        self.lines.append(line := EntryLine("fold", self.seats[actor]))
        line.kind, line.amount = self.move({"fold": FOLD, "call": CALL}.get(entry.move, entry.total))

    def move(self, move: int, forced: bool = False) -> tuple[ActionKind, int]:
        hand, actor, street = self.hand, self.actor(), self.hand.street
        forfeit = self.committed.pop(actor, 0) - hand.bets[actor]
        if move == FOLD and forfeit > 0:
            self.forfeits[actor] = forfeit
            self.rule(HandRuling("L8", "early-bet-forfeited", self.seats[actor], forfeit))
        acted = self.deal.play(move, forced)
        self.checked_early.discard(actor)
        self.clock_until = None
        if hand.street != street:
            self.committed, self.checked_early = {}, set()
        return acted.kind, acted.amount

    def go_on(self) -> None:
        """Make the moves that earlier rulings have decided."""
        while (actor := self.hand.actor) is not None and not self.misdeal:
            if actor in self.dead or self.last_standing is not None:
                self.move(FOLD, forced=True)
            elif self.live() == [actor]:  # the engine would ask them to answer a dead hand's bet
                self.last_standing, self.committed = actor, {}
            elif (total := self.committed.get(actor, -1)) >= self.price:
                del self.committed[actor]
                self.put_in(total)
            else:
                return

    def put_in(self, total: int) -> None:
        """The largest legal move that these chips make."""
        allowed = self.raise_range()
        self.move(min(total, allowed[1]) if allowed and total >= allowed[0] else CALL, forced=True)

    def enter_board(self, entry: EnterBoard) -> None:
        if len(self.board) + len(entry.cards) > self.board_due:
            raise Refusal("too-many-cards", most=self.board_due - len(self.board))
        self.board += (cards := self._read(entry.cards))
        self.lines.append(EntryLine("board", cards=[card_text(card) for card in cards]))

    def enter_show(self, entry: EnterShow) -> None:
        position = self.position(entry.seat)
        if self.hand.actor is not None:
            raise Refusal("betting-is-open")
        if not entry.cards:
            self.kill(position)
        elif position in self.holes:
            raise Refusal("already-shown", seat=entry.seat)
        elif len(entry.cards) != self.variant.hole_cards:
            raise Refusal("hole-cards-needed", count=self.variant.hole_cards)
        else:
            self.holes[position] = self._read(entry.cards)
        cards = [card_text(card) for card in self.holes[position]] if entry.cards else []
        self.lines.append(EntryLine("show" if cards else "muck", entry.seat, cards=cards))

    def kill(self, position: int) -> None:
        if self.live() == [position]:
            raise Refusal("last-live-hand")
        self.dead.append(position)
        if self.hand.actor is not None:
            self.killed.add(position)

    def deck(self) -> list[int]:
        """As the engine deals it, with what has been entered."""
        players, size = len(self.seats), self.variant.hole_cards
        holes = [self.holes.get(position, [UNKNOWN] * size) for position in range(players)]
        board = self.board + [UNKNOWN] * (self.variant.board_cards - len(self.board))
        return [card for lap in zip(*holes, strict=True) for card in lap] + board

    def _read(self, texts: list[str]) -> list[int]:
        seen, cards = {*self.deck()}, []
        for text in texts:
            try:
                (card,) = self.variant.read(text)
            except ValueError:
                raise Refusal("no-such-card", card=text) from None
            if card in seen:
                raise Refusal("card-twice", card=card_text(card))
            seen.add(card)
            cards.append(card)
        return cards
