"""Honest rooms never fail a check, and open no hidden card, through every feature and mishap."""

from collections import Counter

import pytest

from fullring.cards import VARIANTS
from fullring.history import read_text, seen_by, write_phh
from fullring.history.verification import Verifier
from fullring.proof import BadProof, cards_by_place
from fullring.protocol.socket import Snapshot, Update
from fullring.protocol.view import for_entry
from fullring.simulation import Night, night
from fullring.simulation.regular import Regular
from fullring.table.views import Felt, Hole, OwnSalts, Salts
from tests import dishonest
from tests.proof.players import Checking, kept_hands
from tests.speed import test_night as pool_night
from tests.speed.poolroom import PoolPatron

pytestmark = pytest.mark.rule("I4", "H20")


class CheckingRegular(Checking, Regular):
    def tick(self):
        if self.connected:
            self.sow(self._world)
        super().tick()


class CheckingPoolPatron(Checking, PoolPatron):
    pass


class CheckedPoolNight(pool_night.PoolNight):
    def act(self, patron):
        if patron in self.online:
            patron.sow(self.world)
        super().act(patron)

    def check_views(self):
        """A snapshot also has the viewer's seeds, which no update repeats."""


def opens_only_what_it_shows(patron):
    """Each salt comes in the same message as its card, or later."""
    shown = {}
    for message in (it for it in patron.heard if isinstance(it, Snapshot | Update)):
        for game, entry in patron.inspectors:
            events = list(for_entry(message, entry))
            for view in (event.hand for event in events if isinstance(event, Felt) and event.hand):
                holes = {it.seat: it.cards for it in view.shown}
                own = [it.cards for it in events if isinstance(it, Hole) and it.hand == view.number]
                holes |= {it.seat: own[0] for it in view.players if own and it.player == patron.player}
                boards = [board + rest for board, rest in zip(view.boards, view.rabbit or [[], []], strict=False)]
                cards = cards_by_place(
                    VARIANTS[view.stakes.variant], [holes.get(p.seat, []) for p in view.players], boards
                )
                shown.setdefault((game, view.number), set()).update(cards)
            for event in events:
                if isinstance(event, Salts | OwnSalts):
                    assert set(event.salts) <= shown[game, event.hand]


def exports_verify(hands):
    verifier = Verifier(None)
    for hand in hands:
        (again,) = read_text(write_phh(seen_by(hand, hand.players[0].id)))
        assert verifier.verify(again).cards == len(again.proof.salts)
        assert all(player.shown or not again.players[n].cards for n, player in enumerate(hand.players) if n)


def test_cash_tables(monkeypatch):
    monkeypatch.setattr(night, "Regular", CheckingRegular)
    monkeypatch.setattr(Night, "_check_views", lambda _: None)
    played = Night(1, mishaps=0.03)
    tally = played.play(300)
    assert min(tally.crashes, tally.failed_commits, tally.features["two boards"], tally.features["bomb pot"]) > 0
    fates = Counter(verdict.seed for regular in played._regulars for verdict in regular.verdicts)
    assert set(fates) == {"used", "late", "watching"}
    assert fates["used"] > 5 * fates["late"]
    for regular in played._regulars:
        opens_only_what_it_shows(regular)
    exports_verify([hand for hand in kept_hands(played.world) if hand.sealed])


def a_pool_night(monkeypatch, ticks):
    monkeypatch.setattr(pool_night, "PoolPatron", CheckingPoolPatron)
    played = CheckedPoolNight(3, 9, True, seats=4, entries=2, coming_back="free")
    for _ in range(ticks):
        played.tick()
    return played


def test_a_speed_pool(monkeypatch):
    played = a_pool_night(monkeypatch, 400)
    assert set(played.mishaps) == {"crash", "failed commit", "void", "disconnect"}
    fates = Counter(verdict.seed for patron in played.patrons for verdict in patron.verdicts)
    assert set(fates) == {"used", "late"}
    assert fates["used"] > 3 * fates["late"]
    for patron in played.patrons:
        opens_only_what_it_shows(patron)
    exports_verify(kept_hands(played.world))


def test_a_pool_that_drops_seeds_is_caught(monkeypatch, cheat):
    cheat(dishonest.DROPS_SEEDS)
    with pytest.raises(BadProof, match="left it out"):
        a_pool_night(monkeypatch, 100)
