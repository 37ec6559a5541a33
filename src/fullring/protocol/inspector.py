"""A player's side of the checkable deal (I4) at one table: which seeds to send, and whether each hand was as promised.

web/src/proof/inspector.ts is the same for the browser.
"""

from collections import deque
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from fullring.cards import VARIANTS
from fullring.game import Event, PlayerId, is_api_bot
from fullring.housegames.openings import cards_seen, check_round
from fullring.housegames.views import HouseFelt, OwnBox
from fullring.proof import BadProof, Proof, bears_key, check, new_seed
from fullring.proof.deck import FULL_DECK
from fullring.speed.views import InPool
from fullring.table.commands import Seed, turn_of
from fullring.table.views import Dealt, Felt, HandView, Hole, NextDecks, OwnSalts, Salts, Sealed, Seating

KEPT_VERDICTS = 100

SeedFate = Literal["used", "late", "elsewhere", "left-out", "watching", "unproved"]


class Verdict(Struct):
    hand: int
    seed: SeedFate
    """`late`: the room had none in time. `elsewhere`: the seed in this player's name is not from this key."""
    withdrawn: bool = False
    """Since the last hand, a deck that had the player's seed has gone without their seeing it dealt."""


class _Sent(Struct):
    seed: bytes
    state: Literal["flying", "taken", "refused"] = "flying"


class _Hand(Struct):
    number: int
    proof: Proof
    owed: bytes | None
    """The seed that the room had taken."""
    view: HandView | None = None
    holes: list[list[str]] = []
    boards: list[list[str]] = []
    judged: bool = False
    """Of a house game's round, which has no `view`."""


class Inspector:
    def __init__(self, player: PlayerId, key: bytes) -> None:
        self._player, self._key = player, key
        self.verdicts = deque[Verdict](maxlen=KEPT_VERDICTS)
        self._listed: list[bytes] = []
        self._sent: dict[bytes, _Sent] = {}
        """By commitment."""
        self._hand: _Hand | None = None
        self._bots: set[PlayerId] = set()
        self._seated = self._pool = self._withdrawn = False
        self._house: HouseFelt | None = None
        self._box: OwnBox | None = None

    def take(self, events: Sequence[Event], snapshot: bool) -> list[Seed]:
        """Give it all that one message has for this table. Returns the seeds to send, or raises `BadProof`."""
        coming, last = [event for event in events if isinstance(event, NextDecks)], self._latest()
        for event in events:
            if isinstance(event, Seating):
                self._bots |= {seat.player for seat in event.seats if seat.bot and not is_api_bot(seat.player)}
                self._seated = any(seat.player == self._player for seat in event.seats)
            self._pool |= isinstance(event, InPool)
        if self._pool:  # one that runs dry must deal from a shoe that it has only just announced
            self._listed += [commitment for decks in coming for commitment in decks.commitments]
        before, house = self._hand, self._house
        for event in events:
            self._follow(event, snapshot)
        between_rounds = house is not None and (house.round is None or house.round.over)
        dealt = between_rounds or any(isinstance(event, Dealt) for event in events)
        if self._hand is not before and not snapshot and not dealt:
            raise BadProof("other-deck", "the deck was changed in mid-hand")
        if self._house:
            self._look_at_house(self._house, house, snapshot)
        if coming:
            self._expect(coming[-1], snapshot)
        if (latest := self._latest()) and latest is not last:
            latest.withdrawn, self._withdrawn = self._withdrawn, False
        unseeded = [commitment for commitment in self._listed if self._seated and commitment not in self._sent]
        self._sent |= {commitment: _Sent(new_seed(self._key, commitment)) for commitment in unseeded}
        return [Seed(turn_of(commitment), self._sent[commitment].seed) for commitment in unseeded]

    def answered(self, seed: Seed, taken: bool) -> None:
        for sent in self._sent.values():
            if sent.seed == seed.seed and sent.state == "flying":
                sent.state = "taken" if taken else "refused"

    def _latest(self) -> Verdict | None:
        return self.verdicts[-1] if self.verdicts else None

    def _taken(self) -> bool:
        return any(sent.state == "taken" for sent in self._sent.values())

    def _follow(self, event: Event, snapshot: bool) -> None:
        hand = self._hand
        match event:
            case Sealed():
                self._begin(event, snapshot)
            case Salts() | OwnSalts() if hand and hand.number == event.hand:
                hand.proof.salts |= event.salts
            case Felt(hand=HandView() as view) if hand and hand.number == view.number:
                self._look(hand, view)
            case Felt(hand=HandView() as view) if self._position(view) is not None:
                self._miss_proof(view.number, snapshot)
            case Hole() if hand and hand.view and hand.number == event.hand:
                holes = [event.cards if it.player == self._player else [] for it in hand.view.players]
                self._check(hand, hand.view, holes, hand.boards)
            case HouseFelt():
                self._house = event
            case OwnBox():
                self._box = event

    def _miss_proof(self, number: int, snapshot: bool) -> None:
        if not ((latest := self._latest()) and latest.hand == number):
            self._judge(number, "left-out" if self._taken() and not snapshot else "unproved")

    def _look_at_house(self, felt: HouseFelt, before: HouseFelt | None, snapshot: bool) -> None:
        hand, round, box, seat = self._hand, felt.round, self._box, self._stool(felt)
        self._seated = seat is not None
        if round is None:
            self._withdrawn |= bool(before and before.round and not before.round.over)
            return
        position = next((n for n, it in enumerate(round.boxes) if it.player == self._player), None)
        if hand is None or hand.number != round.number:
            if position is not None:
                self._miss_proof(round.number, snapshot)
            return
        first, hand.judged = not hand.judged, True
        dealt_to = None if position is None else round.boxes[position].seat
        if first and before and not snapshot and dealt_to not in (None, self._stool(before)):
            raise BadProof("malformed", f"round {round.number}: the player was dealt another seat's cards")
        try:
            check_round(hand.proof, round, cards_seen(round, self._player, *((box.cards, box.discards) if box else ())))
        except BadProof as error:
            raise BadProof(error.fault, f"round {round.number}: {error}") from None
        if first:
            self._check_seed(hand, position)

    def _stool(self, felt: HouseFelt) -> int | None:
        return next((it.seat for it in felt.stools if it.player == self._player), None)

    def _begin(self, sealed: Sealed, snapshot: bool) -> None:
        proof, last = Proof(sealed.commitment, sealed.index, sealed.path, sealed.seals, sealed.seeds, {}), self._hand
        if last and (last.number, last.proof.commitment) == (sealed.hand, sealed.commitment):
            if (last.proof.index, last.proof.seeds) != (proof.index, proof.seeds):
                raise BadProof("other-deck", f"hand {sealed.hand}: the deck was changed in mid-hand")
            return
        self._withdrawn |= last is not None and last.number == sealed.hand
        owed, sent = None, self._sent.get(sealed.commitment)
        if self._pool and snapshot:
            pass  # the seed may be for a later hand, or have gone to one that was missed
        elif sent:
            owed = sent.seed if sent.state == "taken" else None
            if sent.state != "flying" or sent.seed in sealed.seeds:
                del self._sent[sealed.commitment]
        elif not snapshot and sealed.commitment not in self._listed and self._taken():
            raise BadProof("other-deck", f"hand {sealed.hand}: the deck is not one that the room had announced")
        self._hand = _Hand(sealed.hand, proof, owed, boards=[[]])

    def _position(self, view: HandView) -> int | None:
        return next((n for n, it in enumerate(view.players) if it.player == self._player), None)

    def _look(self, hand: _Hand, view: HandView) -> None:
        shown = {it.seat: it.cards for it in view.shown}
        boards = [board + rest for board, rest in zip(view.boards, view.rabbit or [[], []], strict=False)]
        self._check(hand, view, [shown.get(it.seat, []) for it in view.players], boards)
        first, hand.view = hand.view is None, view
        if first:
            self._check_order(hand, view)
            self._check_seed(hand, self._position(view))

    def _check(self, hand: _Hand, view: HandView, holes: list[list[str]], boards: list[list[str]]) -> None:
        holes = [new or old for new, old in zip(holes, hand.holes or holes, strict=False)]
        if (holes, boards) != (hand.holes, hand.boards):
            hand.holes, hand.boards = holes, boards
            try:
                check(hand.proof, VARIANTS[view.stakes.variant], holes, boards)
            except BadProof as error:
                raise BadProof(error.fault, f"hand {hand.number}: {error}") from None

    def _check_order(self, hand: _Hand, view: HandView) -> None:
        """Each of these would give the room another try at the cards."""
        proof, seats = hand.proof, [it.seat for it in view.players]
        short = len(VARIANTS[view.stakes.variant].deck) < FULL_DECK
        if proof.path and not self._pool and (len(proof.path), proof.index) != (1, short):
            raise BadProof("other-deck", f"hand {hand.number}: the room chose among several decks")
        if seats != sorted(seats, key=lambda seat: (seat <= view.button, seat)):
            raise BadProof("malformed", f"hand {hand.number}: the cards were not dealt from the button's left")
        if any(seed and it.player in self._bots for seed, it in zip(proof.seeds, view.players, strict=True)):
            raise BadProof("malformed", f"hand {hand.number}: a house bot gave a seed")

    def _check_seed(self, hand: _Hand, position: int | None) -> None:
        if position is None:
            return self._judge(hand.number, "watching")
        seed = hand.proof.seeds[position]
        if hand.owed and seed != hand.owed:
            return self._judge(hand.number, "left-out")
        own = bears_key(seed, self._key, hand.proof.commitment)
        return self._judge(hand.number, "used" if own else "elsewhere" if seed else "late")

    def _judge(self, number: int, seed: SeedFate) -> None:
        self.verdicts.append(Verdict(number, seed))
        if seed == "left-out":
            raise BadProof("seed-left-out", f"hand {number}: the room took this player's seed and left it out")

    def _expect(self, decks: NextDecks, snapshot: bool) -> None:
        self._listed = list(decks.commitments)
        for commitment, sent in list(self._sent.items()):
            if commitment not in self._listed:
                self._withdrawn |= sent.state == "taken" and not self._pool
                del self._sent[commitment]
            elif sent.seed in decks.held:
                sent.state = "taken"
            elif snapshot and self._pool and sent.state != "flying":
                del self._sent[commitment]
