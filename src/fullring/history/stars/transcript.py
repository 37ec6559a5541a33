"""What the lines of a hand say, seat by seat, before anything is worked out from them."""

import re
from typing import Literal

from msgspec import Struct

from fullring.cards import VARIANTS, card_text, parse_cards
from fullring.history.record import BadHand
from fullring.history.stars.words import AMOUNT, STREETS, units

SEAT = re.compile(rf"Seat (\d\d?): +(\S(?:.*?\S)??) +\(({AMOUNT}) in chips(?:, [^()]*)?\)([^()]*(?:\([^()]*\))?)")
_STREET = re.compile(r"\*\*\* ?(?:(FIRST|SECOND|THIRD) )?(HOLE CARDS|FLOP|TURN|RIVER|SHOW ?DOWN) ?\*\*\*(.*)", re.I)
_POSTS = "posts (?:the )?(?:ante|straddle|(?:small|big|button|dead) blind|small & big blinds)"
_ACTION = re.compile(
    rf"(?:(folds|checks|mucks(?: hand)?|doesn't show hand|shows)|(calls|bets|raises(?: {AMOUNT})? to|{_POSTS}) "
    rf"({AMOUNT}))( and is all[- ]in)?(?: and has reached the \S+ cap)?(?: \[([^\]]*)\])?(?: \(.*\))?",
    re.I,
)
_VERB = re.compile(r"(?:fold|check|call|bet|raise|post|show|muck|discard|stand|bring)s\b", re.I)
_UNCALLED = re.compile(rf"Uncalled bet \(({AMOUNT})\) returned to (.+)")
_DEALT = re.compile(r"Dealt to (.+) \[([^\[\]]*)\]")
_PAID = re.compile(
    rf"(.+) (?:collected ({AMOUNT}) from (?:the )?(?:main |side )?pot(?:[- ]\d+)?"
    rf"|cashed out the hand for ({AMOUNT})(?: \| Cash Out Fee {AMOUNT})?)"
)
_TOTAL = re.compile(rf"Total pot ({AMOUNT})((?: (?:Main|Side) pot(?:-\d+)? {AMOUNT}\.?)*)((?: \| [A-Za-z]+ {AMOUNT})*)")
_POT = re.compile(rf"pot(?:-\d+)? ({AMOUNT})")
_FEE = re.compile(rf"\| [A-Za-z]+ ({AMOUNT})")
_BOARD = re.compile(r"(?:(FIRST|SECOND) )?Board (\[.*)")
_OUTCOME = re.compile(r"(?: \([a-z ]+\))* (folded|mucked|showed|collected|won|lost)\b(?: \[([^\]]*)\])?")
_WON = re.compile(rf"(?:won|collected) \(({AMOUNT})\)")
_MOST_POSTS = 50
_CARDS = frozenset(map(card_text, range(52)))

Kind = Literal["fold", "check", "call", "bet", "raise", "muck"]


class Seat(Struct):
    number: int
    name: str
    stack: int
    out_of_hand: bool
    dealt_in: bool = False
    position: int = 0
    posted: bool = False
    """A blind."""
    has_blind: bool = False
    """According to the summary."""
    cards: list[str] = []
    shown: bool = False
    withheld: bool = False
    mucked: bool = False
    returned: int = 0
    collected: int = 0
    won: int = 0
    """What the summary says was collected."""
    cashed_out: int | None = None


class Transcript:
    """Lines that move no chips and show no cards are passed over. A lost one shows in the turns or the total."""

    def __init__(self, seat_lines: list[re.Match[str]], variant: str, decimals: int) -> None:
        self._hole_cards, self._decimals = VARIANTS[variant].hole_cards, decimals
        self.seats = [Seat(int(s[1]), s[2], units(s[3], decimals), "out of hand" in s[4]) for s in seat_lines]
        self._by_name = {seat.name: seat for seat in self.seats}
        self.by_number = {seat.number: seat for seat in self.seats}
        if not len(self.seats) == len(self._by_name) == len(self.by_number):
            raise BadHand("a seat or a name is listed twice")
        self.posts: list[tuple[Seat, str, int]] = []
        self.actions: list[tuple[int, Seat, Kind, int, bool]] = []
        """Street, seat, kind, the amount as written, and whether time had run out."""
        self.hero: Seat | None = None
        self.total: int | None = None
        self.pots: list[int] = []
        self.rake = 0
        self._street = 0
        self._timed_out = ""
        self._dealt: dict[int, list[tuple[int, list[str]]]] = {0: [], 1: []}
        self._boards: dict[int, list[str]] = {}

    def read_play(self, line: str) -> None:
        if line[-1] == '"' and ' said, "' in line:
            return
        # A name may hold colons, so the longest one that fits is meant.
        colon = len(line)
        while (colon := line.rfind(": ", 0, colon)) > 0:
            if (seat := self._by_name.get(line[:colon])) and (action := _ACTION.fullmatch(line[colon + 2 :].lstrip())):
                self._act(seat, action)
                return
        if street := _STREET.match(line):
            self._turn_to(street)
        elif uncalled := _UNCALLED.fullmatch(line):
            self._named(uncalled[2]).returned += units(uncalled[1], self._decimals)
        elif dealt := _DEALT.fullmatch(line):
            seat = self._named(dealt[1])
            self._learn(seat, dealt[2], False)
            self.hero = self.hero or (seat if seat.cards else None)
        elif paid := _PAID.fullmatch(line):
            self._pay(self._named(paid[1]), paid[2], paid[3])
        else:
            self._pass_over(line)

    def read_summary(self, line: str) -> None:
        if line.startswith("Seat "):
            self._read_outcome(line)
        elif line.startswith("Total pot"):
            total = _TOTAL.fullmatch(" ".join(line.split()))
            if not total or self.total is not None:
                raise BadHand(f"the line {line[:80]!r} cannot be read")
            self.total = units(total[1], self._decimals)
            self.pots = [units(pot, self._decimals) for pot in _POT.findall(total[2])]
            self.rake = sum(units(fee, self._decimals) for fee in _FEE.findall(total[3]))
        elif board := _BOARD.match(line):
            self._boards[board[1] == "SECOND"] = _cards(board[2])
        elif _STREET.match(line):
            raise BadHand("play goes on after its summary")

    def boards(self) -> list[list[str]]:
        holes = {card for seat in self.seats for card in seat.cards}
        boards = []
        for number, streets in self._dealt.items():
            board = self._boards.get(number) or (streets[-1][1] if streets else [])
            # The site has been known to print a player's cards for the flop, with the true board in the summary.
            misprinted = bool(streets) and len(streets[0][1]) > 1 and set(streets[0][1]) <= holes
            for street, cards in streets:
                if cards not in (board[: len(cards)], board[street + 1 : street + 2]) and not misprinted:
                    raise BadHand(f"the {STREETS[street].lower()} is not that of the board {' '.join(board)}")
            if board or not number:
                boards.append(board)
        return boards

    def _named(self, name: str) -> Seat:
        if name not in self._by_name:
            raise BadHand(f"{name[:40]} has no seat")
        return self._by_name[name]

    def _act(self, seat: Seat, action: re.Match[str]) -> None:
        words, seat.dealt_in = (action[1] or action[2]).lower(), True
        amount = units(action[3], self._decimals) if action[3] else 0
        if action[5]:
            self._learn(seat, action[5], not words.startswith("mucks"))
        if kind := _KINDS.get(words[:4]):
            self.actions.append((self._street, seat, kind, amount, self._timed_out == seat.name))
            self._timed_out = ""
        elif words.startswith("posts"):
            if self.actions or self._street:
                raise BadHand(f"{seat.name} {words} after the betting has begun")
            self._post(seat, words.removeprefix("posts ").removeprefix("the "), amount)
        elif words != "shows":
            seat.withheld = True

    def _post(self, seat: Seat, words: str, amount: int) -> None:
        if words != "straddle" and any(seat is poster and words == earlier for poster, earlier, _ in self.posts):
            raise BadHand(f"{seat.name} posts the {words} twice")
        if len(self.posts) > _MOST_POSTS:
            raise BadHand(f"it has more than {_MOST_POSTS} posts")
        seat.posted = seat.posted or words != "ante"
        self.posts.append((seat, words, amount))

    def _turn_to(self, found: re.Match[str]) -> None:
        which, name = (found[1] or "").upper(), found[2].upper()
        if which == "THIRD":
            raise BadHand("a third board is not supported")
        if name in STREETS[1:]:
            self._dealt[which == "SECOND"].append((STREETS.index(name), _cards(found[3])))
            self._street = max(self._street, STREETS.index(name))

    def _pay(self, seat: Seat, collected: str | None, cashed_out: str) -> None:
        if collected:
            seat.collected += units(collected, self._decimals)
        elif seat.cashed_out is None:
            seat.cashed_out = units(cashed_out, self._decimals)
        else:
            raise BadHand(f"{seat.name} cashes out twice")

    def _pass_over(self, line: str) -> None:
        name, colon, rest = line.rpartition(": ")
        if line.lower() in ("hand cancelled", "hand canceled"):
            raise BadHand("it was cancelled")
        if line.endswith("is being treated as all-in"):
            raise BadHand("all-in protection for a lost connection is not supported")
        if " has timed out" in line:
            self._timed_out = line.rpartition(" has timed out")[0]
        elif colon and _VERB.match(rest) and not any(line.startswith(f"{n} ") for n in self._by_name if ": " in n):
            if _ACTION.fullmatch(rest):
                self._named(name)
            raise BadHand(f"the line {line[:80]!r} cannot be read")

    def _read_outcome(self, line: str) -> None:
        number, _, rest = line[5:].partition(": ")
        seat = self.by_number.get(int(number)) if number.isdecimal() and len(number) < 3 else None
        if not seat or not rest.startswith(seat.name) or not (outcome := _OUTCOME.match(rest, len(seat.name))):
            return
        rest = rest[len(seat.name) :]
        seat.dealt_in = seat.dealt_in or not seat.out_of_hand
        seat.has_blind = " blind)" in outcome[0]
        seat.mucked = outcome[1] == "mucked"
        seat.won = sum(units(won, self._decimals) for won in _WON.findall(rest))
        if outcome[2]:
            self._learn(seat, outcome[2], outcome[1] == "showed")
        if "cashed out" in rest and seat.cashed_out is None:
            raise BadHand(f"{seat.name} cashed out, but no line says for how much")

    def _learn(self, seat: Seat, text: str, shown: bool) -> None:
        """Part of a hand decides nothing, and is not kept."""
        cards = _cards(text)
        if seat.cards and not set(cards) <= set(seat.cards):
            raise BadHand(f"{seat.name} has both {' '.join(seat.cards)} and {' '.join(cards)}")
        if len(cards) >= self._hole_cards:
            seat.cards, seat.shown = seat.cards or cards, seat.shown or shown


_KINDS: dict[str, Kind] = {
    "fold": "fold",
    "chec": "check",
    "call": "call",
    "bets": "bet",
    "rais": "raise",
    "muck": "muck",
}


def _cards(text: str) -> list[str]:
    words = text.replace("[", " ").replace("]", " ").split()
    if _CARDS.issuperset(words):
        return words
    try:
        return [card_text(card) for word in words if word.strip("?Xx") for card in parse_cards(word)]
    except ValueError as error:
        raise BadHand(str(error)) from None
