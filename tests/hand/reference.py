"""A slow, plain hand written from rules H7 to H18. It shares nothing with the engine.

`play` is a generator: it yields (actor, to call, least raise, largest raise), is sent "fold", "call" or a total, and
returns the final stacks.
"""

from tests.cards.brute_force import lowest, playable_fives, strength


class Reference:
    def __init__(self, settings, stacks):
        self.rules, self.stacks, self.seats = settings, list(stacks), range(len(stacks))
        self.live, self.dead = list(self.seats), 0
        self.total, self.bets = [0] * len(stacks), [0] * len(stacks)

    def play(self, deck):
        opener, price = self.forced_bets()
        for street in range(4):
            yield from self.round(street, opener, price)
            opener, price, self.bets = 0, 0, [0] * len(self.seats)
        second, top = sorted(self.total)[-2:]
        self.pay(self.total.index(top), second - top)  # H16
        all_in = [seat for seat in self.live if not self.stacks[seat]]
        floor, dead = 0, self.dead
        for level in sorted({self.total[seat] for seat in all_in} | {second}):  # H17
            chips = dead + sum(min(total, level) - min(total, floor) for total in self.total)
            self.divide(chips, [seat for seat in self.live if self.total[seat] >= level], deck)
            floor, dead = level, 0
        return self.stacks

    def pay(self, seat, chips):
        chips = min(chips, self.stacks[seat])
        self.stacks[seat] -= chips
        self.total[seat] += chips
        return chips

    def forced_bets(self):
        """H7 to H9."""
        rules = self.rules
        if not rules["big_blind_ante"]:
            for seat in self.seats:
                self.pay(seat, rules["ante"])
        if not rules["big_blind"]:
            return 0, 0
        small, big = (1, 0) if len(self.seats) == 2 else (0, 1)
        self.bets[small] = self.pay(small, rules["small_blind"])
        self.bets[big] = self.pay(big, rules["big_blind"])
        if rules["big_blind_ante"]:
            self.dead = min(rules["ante"], self.stacks[big])
            self.stacks[big] -= self.dead
        if rules["straddle"]:
            self.bets[2] = self.pay(2, rules["straddle"])
            return 3, rules["straddle"]
        return big + 1, rules["big_blind"]

    def round(self, street, opener, price):
        fixed, bets = self.rules["limit"] == "fixed-limit", self.bets
        step = max(price, self.rules["min_bet"]) * (2 if fixed and street >= 2 else 1)
        full_bets = [price] if price else []  # fixed limit
        faced = {}  # the bet as each player left it
        closed = set()  # fixed limit: those who have acted since the last full bet
        queue = self.clockwise(opener)
        while queue and len(self.live) > 1:
            seat = queue.pop(0)
            if seat not in self.live or not self.stacks[seat]:
                continue
            rivals = [other for other in self.live if other != seat]
            alone = not any(self.stacks[other] for other in rivals)
            owed = (max(bets[other] for other in rivals) if alone else price) - bets[seat]  # H14
            if alone and owed <= 0:
                continue
            if fixed:  # H15
                allowed = seat not in closed and len(full_bets) < 4
                least = most = max(full_bets, default=0) + step
            else:  # H11 to H13
                allowed = seat not in faced or price - faced[seat] >= step
                least, most = price + step, bets[seat] + self.stacks[seat]
                if self.rules["limit"] == "pot-limit":
                    most = max(least, price + sum(self.total) + self.dead + owed)
            everything = bets[seat] + self.stacks[seat]
            if alone or not allowed or everything <= price:
                action = yield seat, min(owed, self.stacks[seat]), None, None
            else:
                action = yield seat, owed, min(least, everything), min(most, everything)
            if action == "fold":
                self.live.remove(seat)
            elif action == "call":
                bets[seat] += self.pay(seat, owed)
            else:
                bets[seat] += self.pay(seat, action - bets[seat])
                if not fixed:
                    step = max(step, action - price)
                elif action - max(full_bets, default=0) >= step / 2:
                    full_bets, closed = [*full_bets, action], set()
                price, queue = action, self.clockwise(seat)[1:]
            faced[seat] = price
            closed.add(seat)

    def clockwise(self, first):
        return [(first + turn) % len(self.seats) for turn in self.seats]

    def divide(self, chips, claimants, deck):
        """H18, with the cards dealt as H2 says."""
        variant, players = self.rules["variant"], len(self.seats)
        dealt = players * (5 if "omaha-5" in variant else 4 if "omaha" in variant else 2)
        fives = {seat: playable_fives(deck[seat:dealt:players], deck[dealt : dealt + 5], variant) for seat in claimants}
        if len(claimants) == 1:
            self.stacks[claimants[0]] += chips
            return
        highs = {seat: max(strength(five, variant == "six-plus") for five in fives[seat]) for seat in claimants}
        lows = {seat: low for seat in claimants if "hi-lo" in variant and (low := lowest(fives[seat]))}
        for_low = chips // 2 if lows else 0
        for half, hands, best in ((chips - for_low, highs, max), (for_low, lows, min)):
            winners = [seat for seat in hands if hands[seat] == best(hands.values())]
            for chip in range(half):
                self.stacks[winners[chip % len(winners)]] += 1
