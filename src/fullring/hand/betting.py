"""The betting of one hand, from the forced bets to the last call (H7-H16). It sees no cards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fullring.hand.chips import whole_number
from fullring.hand.post import Post
from fullring.hand.pot import Pot, form_pots
from fullring.hand.refusal import IllegalAction
from fullring.hand.rules import Rules

if TYPE_CHECKING:
    from mypy_extensions import i64

NOBODY: Final = -1


class Betting:
    """Takes actions until `actor` is NOBODY. By then all chips are in the pots or back with their owners."""

    def __init__(self, rules: Rules, stacks: list[int], owed: list[Post], first_street: int = 0) -> None:
        players = len(stacks)
        self.rules: Final = rules
        self.players: Final = players
        self.stacks = stacks
        self.bets = [0] * players  # this round
        self.paid = [0] * players  # antes and finished rounds
        self.dead = 0
        self.returned = [0] * players
        self.folded = [False] * players
        self.posts: list[Post] = []
        self.actions: list[tuple[int, int, str, int]] = []
        self.street = 0
        self.aggressor = NOBODY  # the last to bet or raise in this round
        self.someone_all_in = False  # and still live when the betting ended
        self.actor = NOBODY
        self.to_call = 0
        self.least = 0  # the actor's least and largest raise; 0 when there is none
        self.most = 0
        self._live = players
        self._able: i64 = (1 << players) - 1  # a bit for each position that is live, with chips behind
        self._acted: i64 = 0  # and for each that has acted in this round
        self._answered: i64 = 0  # and for each that has acted since the last bet or raise
        self._price = 0  # the bet to match
        self._step = rules.min_bet  # what a full raise adds
        self._full_bet = 0  # fixed limit: the last bet that counted as a full one, and how many did
        self._full_bets = 0
        self._acted_at = [0] * players  # the price when each player last acted
        opener = self._post(owed)
        if first_street:
            self._end_round()  # a bomb pot: nobody acts before the flop
        else:
            self._pass_turn(opener)

    def fold(self) -> None:
        actor = self._require_actor()
        self.folded[actor] = True
        self._live -= 1
        self._able ^= _bit(actor)
        self._finish_turn(actor, "fold", 0)

    def call(self) -> None:
        actor = self._require_actor()
        chips = self.to_call
        if chips:
            self.bets[actor] += self._take(actor, chips)
        self._finish_turn(actor, "call" if chips else "check", chips)

    def raise_to(self, amount: object) -> None:
        actor = self._require_actor()
        total = self._legal_raise(amount)
        kind = "raise" if self._price else "bet"
        self.bets[actor] += self._take(actor, total - self.bets[actor])
        if not self.rules.structure.fixed_steps:
            self._step = max(self._step, total - self._price)
        elif 2 * (total - self._full_bet) >= self._step:
            self._full_bet = total
            self._full_bets += 1
        self._price = total
        self._answered = 0
        self.aggressor = actor
        self._finish_turn(actor, kind, total)

    def live(self) -> list[int]:
        return [position for position in range(self.players) if not self.folded[position]]

    def pots(self) -> list[Pot]:
        live = self.live()
        # Whoever went all-in during this round has covered all that is in the middle so far.
        all_in = [position for position in live if not self.stacks[position] and not self.bets[position]]
        return form_pots(self.paid, self.dead, live, all_in)

    def resume_from(self, other: Betting) -> None:
        """Become a copy of another betting of the same hand."""
        self.stacks, self.bets, self.paid = other.stacks.copy(), other.bets.copy(), other.paid.copy()
        self.returned, self.folded = other.returned.copy(), other.folded.copy()
        self.actions, self._acted_at = other.actions.copy(), other._acted_at.copy()
        self.street, self.aggressor, self.someone_all_in = other.street, other.aggressor, other.someone_all_in
        self.actor, self.to_call, self.least, self.most = other.actor, other.to_call, other.least, other.most
        self._live, self._able, self._price, self._step = other._live, other._able, other._price, other._step
        self._full_bet, self._full_bets = other._full_bet, other._full_bets
        self._acted, self._answered = other._acted, other._answered

    def _post(self, owed: list[Post]) -> int:
        """Take the forced bets, and return the position that opens."""
        opener = 0
        for post in owed:
            position, kind = post.position, post.kind
            chips = self._take(position, min(post.amount, self.stacks[position]))
            if chips:
                self.posts.append(post if chips == post.amount else Post(position, kind, chips))
            if kind == "dead" or (kind == "ante" and self.rules.big_blind_ante):
                self.dead += chips
            elif kind == "ante":
                self.paid[position] += chips
            else:
                # A short blind does not lower the price (H9).
                self._price = max(self._price, self.bets[position] + post.amount)
                self.bets[position] += chips
                if kind != "live":
                    opener = position + 1
        if self.rules.structure.fixed_steps:
            self._full_bet, self._full_bets = self._price, self._price // self._step
        else:
            self._step = max(self._step, self._price)
        return opener

    def _take(self, position: int, chips: int) -> int:
        left = self.stacks[position] - chips
        self.stacks[position] = left
        if chips and not left:
            self._able ^= _bit(position)
        return chips

    def _require_actor(self) -> int:
        if self.actor == NOBODY:
            raise IllegalAction("hand-over")
        return self.actor

    def _legal_raise(self, amount: object) -> int:
        if not self.least:
            raise IllegalAction("raise-not-allowed", {"to_call": self.to_call})
        total = whole_number(amount)
        if total is None:
            raise IllegalAction("raise-not-whole", {"min": self.least, "max": self.most})
        if not self.least <= total <= self.most:
            code = "raise-too-small" if total < self.least else "raise-too-large"
            raise IllegalAction(code, {"amount": total, "min": self.least, "max": self.most})
        return total

    def _finish_turn(self, actor: int, kind: str, amount: int) -> None:
        self.actions.append((self.street, actor, kind, amount))
        self._acted_at[actor] = self._price
        bit = _bit(actor)
        self._acted |= bit
        self._answered |= bit
        self._pass_turn(actor + 1)

    def _pass_turn(self, position: i64) -> None:
        """Ask the first player from `position` on who has a decision, in this round or else the next."""
        able = self._able
        waiting = able & ~self._answered if able & (able - 1) else self._facing_all_ins()
        if not waiting:
            self._end_round()
            return
        if not waiting >> position:
            position = 0
        while not waiting >> position & 1:
            position += 1
        self._ask(position)

    def _facing_all_ins(self) -> i64:
        """The bit of the last player with chips, if they owe any. The price is what the all-ins really bet (H14)."""
        if self._live == 1 or not self._able:
            return 0
        self._price = max([self.bets[other] if not self.stacks[other] else 0 for other in self.live()])
        return self._able if self.bets[int(self._able).bit_length() - 1] < self._price else 0

    def _ask(self, position: int) -> None:
        bet, stack = self.bets[position], self.stacks[position]
        owed = self._price - bet
        self.actor = position
        self.to_call = min(owed, stack)
        able = self._able
        if stack <= owed or not able & (able - 1) or not self._open_to(position):
            self.least = self.most = 0
            return
        limit, all_in = self.rules.structure, bet + stack
        self.least = min(all_in, (self._full_bet if limit.fixed_steps else self._price) + self._step)
        if limit.fixed_steps:
            self.most = self.least
        elif limit.up_to_pot:
            self.most = min(all_in, max(self.least, self._price + owed + self._chips_in_play()))
        else:
            self.most = all_in

    def _open_to(self, position: int) -> bool:
        """Whether the betting is open to a raise from this player (H13, H15)."""
        acted = self._acted & _bit(position)
        if self.rules.structure.fixed_steps:
            capped = 0 < self.rules.bet_cap <= self._full_bets
            return not capped and (not acted or self._acted_at[position] < self._full_bet)
        return not acted or self._price - self._acted_at[position] >= self._step

    def _chips_in_play(self) -> int:
        total = self.dead
        for position in range(self.players):
            total += self.paid[position] + self.bets[position]
        return total

    def _end_round(self) -> None:
        for position, bet in enumerate(self.bets):
            if bet:
                self.paid[position] += bet
                self.bets[position] = 0
        self._acted = self._answered = 0
        rules, able = self.rules, self._able
        if not able & (able - 1) or self.street + 1 == len(rules.game.board_by_street):
            self._end_betting()
            return
        self.street += 1
        self.aggressor = NOBODY
        self._price = self._full_bet = self._full_bets = 0
        big_bets = rules.structure.fixed_steps and self.street >= rules.game.big_bet_street
        self._step = 2 * rules.min_bet if big_bets else rules.min_bet
        self._pass_turn(0)

    def _end_betting(self) -> None:
        """Give back what nobody matched (H16). That only arises in the last round that is bet."""
        self.actor = NOBODY
        self.to_call = self.least = self.most = 0
        for stack in self.stacks:
            if not stack:
                self.someone_all_in = True
        top, matched = 0, 0
        for position in range(1, self.players):
            matched = max(matched, min(self.paid[position], self.paid[top]))
            if self.paid[position] > self.paid[top]:
                top = position
        self.returned[top] = self.paid[top] - matched
        self.stacks[top] += self.returned[top]
        self.paid[top] = matched


def _bit(position: i64) -> i64:
    one: i64 = 1
    return one << position
