"""Plays a live hand's entries, reads its showdown, and says how it stands."""

from msgspec import structs

from fullring.cards import best_hand, best_low, card_text
from fullring.cash.bad_beat import bad_beat
from fullring.cash.rake import drop_by_pot, plays_for_jackpot, rake_by_pot
from fullring.cash.settings import CashSettings
from fullring.floor import commands as c
from fullring.floor.hand import HandEntry, LiveHand
from fullring.floor.rulings import rule_on
from fullring.floor.views import EntryLine, HandStage, LiveHandView, LivePlayer, LiveTurn
from fullring.game import Refusal
from fullring.money import share
from fullring.table.projection import hand_name
from fullring.table.seated_hand import Script, SeatedHand, Terms
from fullring.table.views import Win


class Reading:
    def __init__(self, script: Script, entries: list[HandEntry], settings: CashSettings) -> None:
        """Raises `Refusal` at the first entry that cannot be."""
        self.live, self._settings = LiveHand(script), settings
        self.settled: SeatedHand | None = None
        self.wins: list[Win] = []
        self.hit: tuple[list[int], list[int]] = ([], [])
        """The positions of a bad beat's losers and winners."""
        for entry in entries:
            self._enter(entry)
            self.live.go_on()
            if self.live.can_be_paid:
                self._settle()

    @property
    def stage(self) -> HandStage:
        if self.live.misdeal:
            return "misdeal"
        if self.settled:
            return "jackpot" if self.hit[0] and not self.live.confirmed else "paid"
        return "showdown" if self.live.hand.actor is None else "betting"

    def view(self) -> LiveHandView:
        live, script = self.live, self.live.deal.script
        rake, drop = self._takings(live.deal)
        terms = self.settled.script.terms if self.settled else None
        return LiveHandView(
            number=script.number,
            stage=self.stage,
            stakes=script.stakes,
            button=script.seats[-1],
            hole_cards=live.variant.hole_cards,
            players=[self._player(position) for position in range(len(script.seats))],
            turn=self._turn() if self.stage == "betting" else None,
            board=[card_text(card) for card in live.board],
            board_due=live.board_due,
            pots=[pot.amount for pot in live.hand.pots()],
            rake=sum(terms.rake) - terms.drop if terms else sum(rake),
            drop=terms.drop if terms else sum(drop),
            wins=self.wins,
            lines=live.lines,
        )

    def _enter(self, entry: HandEntry) -> None:
        live, what, stage = self.live, entry.what, self.stage
        if isinstance(what, c.AwardPot):
            self._award(what)
        elif isinstance(what, c.ConfirmJackpot):
            if stage != "jackpot":
                raise Refusal("no-jackpot")
            live.confirmed = True
            live.lines.append(EntryLine("jackpot"))
        elif stage not in ("betting", "showdown"):
            raise Refusal("hand-is-over")
        elif isinstance(what, c.EnterMove):
            live.enter_move(what)
        elif isinstance(what, c.EnterBoard):
            live.enter_board(what)
        elif isinstance(what, c.EnterShow):
            live.enter_show(what)
        else:
            live.lines.append(EntryLine("ruling"))
            rule_on(live, what.what, entry.at)

    def _award(self, award: c.AwardPot) -> None:
        live = self.live
        if self.settled is None:
            raise Refusal("hand-is-not-over")
        if award.pot >= len(self.settled.hand.pots()):
            raise Refusal("no-such-pot")
        if strangers := {*award.seats} - {*live.seats}:
            raise Refusal("not-in-the-hand", seat=min(strangers))
        live.awards[award.pot] = sorted({live.seats.index(seat) for seat in award.seats})
        live.lines.append(EntryLine("award", award.seats[0], award.pot))

    def _takings(self, deal: SeatedHand) -> tuple[list[int], list[int]]:
        """Nothing before the flop, whatever still lies in front of the players (C8)."""
        if deal.hand.actor is not None and not deal.hand.street:
            return [], []
        rake = rake_by_pot(self._settings.rake, deal)
        return rake, drop_by_pot(self._settings.jackpot, deal, rake)

    def _settle(self) -> None:
        live = self.live
        script = live.deal.script
        deal = SeatedHand(structs.replace(script, deck=live.deck(), moves=[*script.moves], volunteered=[]))
        for position in live.dead:
            deal.hand.muck(position)
        rake, drop = self._takings(deal)
        terms = Terms([raked + dropped for raked, dropped in zip(rake, drop, strict=True)], sum(drop))
        result = deal.settle(terms)
        deal.script.volunteered += [n for n in live.holes if n not in result.shown and n not in live.dead]
        lost = [live.forfeits.get(n, 0) + back * (n in live.killed) for n, back in enumerate(result.returned)]
        side, paid = [-chips for chips in lost], list[Win]()
        for number, pot in enumerate(result.pots):
            awards = [award for award in result.awards if award.pot == number]
            own = [Win(number, 0, script.seats[it.position], it.amount, it.low) for it in awards]
            forfeited = sum(lost) * (number == 0)
            named = live.awards.get(number) or ([] if live.last_standing is None else [live.last_standing])
            if not named and paid and {award.position for award in awards} <= live.killed:
                named = sorted({script.seats.index(win.seat) for win in paid if win.pot == 0})
            if named:
                parts = zip(named, share(pot.amount + forfeited, [1] * len(named)), strict=True)
                own = [Win(number, 0, script.seats[position], amount, False) for position, amount in parts]
            else:
                for win, extra in zip(own, share(forfeited, [1] * len(own)), strict=True):
                    win.amount += extra
            for award in awards:
                side[award.position] -= award.amount
            for win in own:
                side[script.seats.index(win.seat)] += win.amount
            paid += own
        terms.side = side if any(side) else []
        self.settled, self.wins, contested = deal, paid, len(live.live()) > 1
        if contested and plays_for_jackpot(self._settings.jackpot, deal):
            self.hit = bad_beat({position: live.holes[position] for position in live.live()}, live.board)

    def _turn(self) -> LiveTurn:
        live, hand = self.live, self.live.hand
        least, most = live.raise_range() or (None, None)
        return LiveTurn(live.seats[live.actor()], hand.to_call, least, most, not any(hand.bets), live.clock_until)

    def _player(self, position: int) -> LivePlayer:
        live, hand, cards = self.live, self.live.hand, self.live.holes.get(position, [])
        low = best_low(cards, live.board, live.variant) if cards and live.variant.has_low else None
        stacks = self.settled.final_stacks() if self.settled else hand.stacks
        return LivePlayer(
            seat=live.seats[position],
            stack=live.deal.script.stacks[position] if live.misdeal else stacks[position],
            bet=0 if live.misdeal else hand.bets[position],
            last=live.deal.last[position],
            out=position not in live.live() if live.last_standing is None else position != live.last_standing,
            cards=[card_text(card) for card in cards],
            hand=hand_name(best_hand(cards, live.board, live.variant)) if cards else None,
            low=hand_name(low) if low else None,
            committed=live.committed.get(position, 0),
            may_not_raise=position in live.shown_early or position in live.checked_early,
        )
