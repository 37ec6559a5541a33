"""A cash table votes, plays its tournament and goes back to its blinds, in simulated time."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import ValidationError, convert, json

from fullring import ledger
from fullring.cash import commands as c
from fullring.cash.game import CashGame
from fullring.cash.interlude import KEPT_MS
from fullring.cash.proposal import ProposedRules
from fullring.cash.settings import practice_table
from fullring.cash.views import Place, ProposalLapsed, StoodUp
from fullring.simulation import Patron
from fullring.table.clock import Timing
from fullring.table.commands import Call, ComeBack, RaiseTo
from fullring.table.views import Felt, Seating
from fullring.tournament.commands import Rebuy, Register
from fullring.tournament.settings import Breaks, Level, Prizes, Window
from fullring.tournament.views import Billing, Entries, Progress
from tests.cardroom import WALLET, Cardroom, stack_the_deck

MINUTE = 60_000
CHIPS, BUY_IN = 50, 5000
"""Whole chips, and the same in hundredths. Everyone sits down with 1,000 of their 10,000."""
PATIENT = Timing(turn_seconds=3600)


class Voters(Cardroom):
    """Nobody's turn runs out, so a hand lasts until the test plays it."""

    def __init__(self, players="ABC", **table):
        super().__init__(players, **{"timing": PATIENT} | table)
        self.world.wait(1000)

    @property
    def proposal(self):
        return self.notices.proposal

    @property
    def lapses(self):
        return [event.why for event in self.events(ProposalLapsed)]

    def propose(self, name="A", **rules):
        return self.do(name, c.ProposeTournament(ProposedRules(**{"chips": CHIPS} | rules)))

    def vote(self, names, yes=True):
        return [self.do(name, c.CastVote(self.proposal.id, yes)) for name in names]

    def carry(self, ayes="ABC", **rules):
        assert self.propose(ayes[0], **rules) is None
        assert not any(self.vote(ayes[1:]))

    def hand_over(self):
        self.world.wait(30_000)
        self.finish()
        self.world.wait(2500)

    def start(self, ayes="ABC", **rules):
        self.carry(ayes, **rules)
        self.hand_over()
        self.follow(self.patrons)

    def follow(self, names):
        self.director = self.notices.tournament
        for name in names:
            for game in (self.director, f"{self.director}-t1"):
                self.world.room.watch(game, self.patrons[name])
        self.world.settle()

    def shown(self, part, name="rail"):
        return self.patrons[name].views[f"{self.director}-t1" if part in (Felt, Seating) else self.director][part]

    def send(self, name, game, command):
        id = self.world.new_id()
        self.world.room.submit(game, command, self.patrons[name], id)
        self.world.settle()
        return (refused := self.patrons[name].receipts[id]) and refused.code

    def shove_until(self, done):
        for _ in range(2000):
            if done():
                return
            view = self.rail.views.get(table := f"{self.director}-t1")
            hand = view and view[Felt].hand
            actor = hand and hand.turn and next(p.player for p in hand.players if p.seat == hand.turn.seat)
            if actor in self.patrons:
                most = hand.turn.max_raise_to
                assert self.send(actor, table, RaiseTo(hand.turn.id, most) if most else Call(hand.turn.id)) is None
            else:
                self.world.wait(1000)
        raise AssertionError("it never came to that")

    def play_out(self):
        self.shove_until(lambda: self.notices.tournament is None)

    def spend(self, name, keep):
        """Put the rest of a wallet on another table."""
        other = Cardroom(world=self.world, min_buy_in=10, max_buy_in=WALLET)
        other.connect(name)
        assert other.sit(name, self.world.wallet(name) - keep) is None

    def own(self, name):
        return self.patrons[name].views[self.game][Place]

    def take_seat(self, name):
        return self.do(name, c.Sit(self.own(name).seat_offer.buy_in))


@pytest.fixture
def table():
    opened = []
    yield lambda *players, **table: opened.append(Voters(*players, **table)) or opened[-1]
    for room in opened:
        room.world.check_books()
        assert room.world.room.faults == 0


@pytest.mark.rule("T16")
def test_the_tournament_has_the_proposed_rules_and_the_tables_game(table):
    room = table(variant="omaha", limit="pot-limit", seats=6, groups=["Friends"], timing=Timing(called_seconds=60))
    prizes, window, breaks = Prizes("percent", (70, 30)), Window(levels=3), Breaks(5, every_minutes=30)
    room.start(
        minutes=7, small_blind=15, prizes=prizes, late_registration=window, rebuys=2, rebuy_window=window, breaks=breaks
    )
    billing = room.shown(Billing)
    made = billing.settings
    assert (made.stack, made.buy_in, made.fee, made.structure.levels) == (CHIPS, BUY_IN, 0, (Level(15, 30, 0, 7),))
    assert (made.prizes, made.breaks, made.rebuys) == (prizes, breaks, 2)
    assert made.late_registration == made.rebuy_window == window
    assert (made.name, made.variant, made.limit, made.groups) == ("Test", "omaha", "pot-limit", ["Friends"])
    assert (made.seats, made.max_players, made.timing, billing.home) == (6, 6, Timing(), room.game)


@pytest.mark.rule("T16")
@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ({"rebuy_window": Window(levels=2)}, "needs-rebuys"),
        ({"rebuys": 1}, "rebuys-need-window"),
        ({"prizes": Prizes("percent", (50, 30))}, "prizes-do-not-add-up"),
        ({"prizes": Prizes("fixed", amounts=(2 * BUY_IN, 1))}, "prizes-not-covered"),
        ({"small_blind": 50}, "stack-too-small"),
        ({"chips": 101}, "insufficient-funds"),
    ],
)
def test_a_proposal_that_cannot_work_is_refused_and_costs_no_wait(table, rules, code):
    room = table()
    assert (room.propose(**rules), room.proposal) == (code, None)
    assert room.propose() is None


@pytest.mark.rule("T16")
def test_first_blinds_come_from_the_list():
    with pytest.raises(ValidationError, match="small_blind"):
        convert({"chips": 100, "small_blind": 11}, ProposedRules)


@pytest.mark.rule("T16")
def test_only_seated_players_propose_and_the_first_rules_stay_on_show(table):
    room = table()
    assert room.propose("rail") == "not-seated"
    assert room.propose("B", minutes=5) is None
    assert room.propose("C", minutes=9) == "proposal-open"
    room.vote("C")
    shown = room.connect("late").views[room.game][type(room.notices)].proposal
    assert (shown.nickname, shown.rules.minutes, shown.buy_in, shown.ayes) == ("B", 5, BUY_IN, ["B", "C"])
    assert table(tournament_votes=False).propose() == "no-votes"


@pytest.mark.rule("T17")
def test_a_yes_needs_the_buy_in_from_wallet_and_stack_together(table):
    room = table("ABCD")
    room.finish()
    room.spend("B", keep=BUY_IN - room.stacks["B"])
    room.spend("C", keep=BUY_IN - room.stacks["C"] - 1)
    room.propose()
    before = room.world.wallet("B")
    assert room.vote(["B", "C", "rail"]) == [None, "insufficient-funds", "not-seated"]
    assert room.vote("C", yes=False) == [None]
    assert (room.proposal.ayes, room.proposal.noes, room.world.wallet("B")) == (["A", "B"], ["C"], before)


@pytest.mark.rule("T17")
def test_more_than_half_start_a_countdown_and_the_running_hand_is_played_out(table):
    room = table("ABCD")
    room.carry("AB")
    assert (room.proposal.needed, room.proposal.starts_at) == (3, None)
    room.vote("C")
    assert room.proposal.starts_at == room.world.now + 30_000
    room.world.wait(20_000)
    room.deal()
    hand = room.hand.number
    room.world.wait(10 * MINUTE)
    assert (room.notices.tournament, room.hand.number, room.lapses) == (None, hand, [])
    room.finish()
    room.world.wait(2500)
    assert room.notices.tournament
    assert (room.proposal, room.hand, room.seats) == (None, None, {})


@pytest.mark.rule("T17")
def test_with_no_hand_running_it_starts_on_the_second(table):
    room = table("AB", timing=Timing(turn_seconds=3600, pause_ms=0))
    room.disconnect("A"), room.disconnect("B")
    room.finish()
    room.carry("AB")
    room.world.wait(29_999)
    assert (room.hand, room.notices.tournament) == (None, None)
    room.world.wait(1)
    assert room.notices.tournament


@pytest.mark.rule("T17")
def test_changed_votes_and_voters_who_come_and_go_change_the_count(table):
    room = table()
    room.carry("AB")
    room.vote("B", yes=False)
    assert (room.proposal.ayes, room.proposal.noes, room.proposal.starts_at) == (["A"], ["B"], None)
    room.vote("B")
    room.sit("D")
    assert (room.proposal.voters, room.proposal.starts_at) == (4, None)
    room.do("C", c.Leave())
    assert (room.proposal.voters, room.proposal.starts_at) == (3, room.world.now + 30_000)
    room.do("A", c.Leave())
    assert (room.proposal.ayes, room.proposal.starts_at) == (["B"], None)


@pytest.mark.rule("T17")
def test_a_lone_player_waits_for_a_second_entrant(table):
    room = table("A")
    room.propose()
    assert (room.proposal.needed, room.proposal.starts_at) == (2, None)
    room.do("A", c.Leave())
    assert room.lapses == ["too-few"]


@pytest.mark.rule("T17")
@pytest.mark.parametrize("why", ["time", "voted-down"])
def test_a_proposal_lapses_and_its_author_waits_five_minutes(table, why):
    room = table("ABCD")
    room.propose()
    room.vote("BC", yes=False)
    room.world.wait(5 * MINUTE - 1)
    old = room.proposal.id
    room.world.wait(1) if why == "time" else room.vote("D", yes=False)
    assert (room.proposal, room.lapses) == (None, [why])
    assert room.own("A").may_propose_at == room.world.now + 5 * MINUTE
    room.restart()
    room.world.wait(5 * MINUTE - 1)
    assert (room.propose(), room.refusal.params) == ("proposed-lately", {"minutes": 1})
    room.world.wait(1)
    assert room.propose() is None
    assert room.do("B", c.CastVote(old, True)) == "vote-over"


@pytest.mark.rule("T17")
def test_funds_are_checked_again_before_anyone_stands_up(table):
    room = table()
    room.carry("AB")
    room.spend("B", keep=0)
    room.hand_over()
    assert (room.lapses, room.notices.tournament, sorted(room.seats)) == (["too-few"], None, ["A", "B", "C"])
    assert not room.events(StoodUp, "A")
    room.deal()

    room.carry("CA"), room.sit("D"), room.vote("D"), room.spend("D", keep=0)
    room.hand_over()
    room.follow("ACD")
    assert [len(room.shown(Entries, name).entries) for name in "ACD"] == [1, 1, 0]


def practice(table):
    room = table("")
    room.game = room.world.open(practice_table(), listed=False)
    room.connect("rail"), room.connect("A"), room.sit("A")
    room.world.wait(1000)
    room.propose(chips=200)
    assert (room.proposal.voters, room.proposal.needed, room.proposal.ayes) == (1, 1, ["A"])
    room.world.wait(2 * MINUTE)
    room.follow(room.patrons)
    return room


@pytest.mark.rule("T17", "I3")
def test_bots_play_without_voting_and_a_practice_table_outlasts_its_tournament(table):
    room = practice(table)
    assert (room.shown(Progress).entrants, room.shown(Progress).pool) == (6, 1200)
    assert not room.world.room.listings[room.director].listed
    room.play_out()
    room.world.wait(KEPT_MS // 2)
    assert sorted(seat.seat for seat in room.seats.values()) == [1, 2, 3, 4, 5]
    assert room.take_seat("A") is None
    room.deal()
    assert len(room.hand.players) == 6


@pytest.mark.rule("T18")
def test_a_practice_table_closes_when_its_player_does_not_come_back(table):
    room = practice(table)
    room.play_out()
    room.world.wait(KEPT_MS + 1000)
    assert room.game not in room.world.room.listings


@pytest.mark.rule("T17")
def test_a_vote_survives_a_restart_with_fresh_clocks(table):
    room = table()
    room.propose(), room.vote("C", yes=False)
    room.restart(after=60 * MINUTE)
    assert (room.proposal.ayes, room.proposal.noes) == (["A"], ["C"])
    assert room.proposal.lapses_at == room.world.now + 5 * MINUTE
    room.vote("B")
    room.restart(after=60 * MINUTE)
    assert room.proposal.starts_at == room.world.now + 30_000
    room.hand_over()
    assert room.notices.tournament


def test_a_table_saved_before_there_were_votes_still_loads(table):
    room = table()
    saved = json.decode(room.world.room.machine(room.game).checkpoint())
    del saved["vote"], saved["interlude"], saved["pit"]["settings"]["tournament_votes"]
    assert CashGame.restore(room.game, json.encode(saved), {}).settings.tournament_votes


@pytest.mark.rule("T18")
def test_stacks_go_back_and_only_the_ayes_pay(table):
    room = table("ABCDE")
    room.finish()
    room.spend("B", keep=BUY_IN - 900)
    room.start("ABC", late_registration=Window(levels=2))
    back = {name: room.events(StoodUp, name) for name in "ABCDE"}
    assert {event.why for (event,) in back.values()} == {"tournament"}
    gained = {name: room.world.wallet(name) - back[name][0].amount for name in back}
    assert gained == {"A": 9000 - BUY_IN, "B": -900, "C": 9000 - BUY_IN, "D": 9000, "E": 9000}
    assert (room.shown(Progress).chips, room.shown(Progress).pool) == (3 * CHIPS, 3 * BUY_IN)
    assert room.world.room.listings[room.game].tournament == room.director
    assert room.sit("D") == "tournament-running"
    assert room.send("D", room.director, Register()) is None
    assert (room.shown(Progress).chips, room.shown(Progress).pool) == (4 * CHIPS, 4 * BUY_IN)


@pytest.mark.rule("T18", "T7")
def test_a_rebuy_keeps_the_pool_equal_to_the_chips(table, monkeypatch):
    stack_the_deck(monkeypatch, "As 2c Ad 7h  Ks Qd 9h 4c 3s")
    room = table("AB")
    room.start("AB", chips=40, rebuys=1, rebuy_window=Window(levels=2))
    assert room.send("rail", room.director, Register()) == "registration-closed"

    def offered():
        return [(name, e.id) for name in "AB" for e in room.shown(Entries, name).entries if e.offer_until]

    room.shove_until(offered)
    ((name, entry),) = offered()
    assert room.send(name, room.director, Rebuy(entry)) is None
    assert (room.shown(Progress).chips, room.shown(Progress).pool) == (120, 12_000)


@pytest.mark.rule("T18", "C3", "C4")
def test_afterwards_everyone_is_offered_their_seat_at_the_cash_blinds(table):
    room = table("ABCD", seats=4, coming_back="two-hours", newcomers_post=True, max_buy_in=2000)
    room.start("ABC", chips=20)
    left_with = {name: room.events(StoodUp, name)[0].amount for name in "ABCD"}
    room.restart(after=180 * MINUTE)
    room.follow(room.patrons)
    room.play_out()
    assert sum(map(room.world.wallet, "ABCD")) == 4 * WALLET
    offers = {name: room.own(name).seat_offer for name in "ABCD"}
    assert [(offer.seat, offer.buy_in) for offer in offers.values()] == [*enumerate(left_with.values())]
    assert (room.sit("E", seat=0), room.notices.kept_seats) == ("table-full", [0, 1, 2, 3])
    assert room.do("D", c.Sit(left_with["D"] - 1)) == "buy-in-out-of-range"
    assert [room.take_seat(name) for name in "ABC"] == [None] * 3
    room.deal()
    assert sorted(post[1:] for post in room.posts) == [("big-blind", 10), ("small-blind", 5)]
    room.deal()
    assert room.take_seat("D") is None
    room.deal()
    assert (room.dealt_in, room.notices.kept_seats, room.own("D").seat_offer) == ("ABCD", [], None)
    assert {kind for _, kind, _ in room.posts} <= {"small-blind", "big-blind"}


@pytest.mark.rule("T18")
def test_a_kept_seat_outlasts_a_refused_buy_in_and_is_freed_by_taking_another(table):
    room = table()
    room.start("AB")
    room.spend("C", keep=300)
    room.play_out()
    assert (room.take_seat("C"), room.own("C").seat_offer.seat) == ("insufficient-funds", 2)
    assert (room.sit("C", 300, seat=0), room.sit("C", 300, seat=7)) == ("seat-taken", None)
    assert room.notices.kept_seats == [0, 1]


@pytest.mark.rule("T18", "C14")
def test_a_player_who_sat_down_from_another_wallet_pays_from_it(table):
    room = table("AB")
    room.world.database.write_now(lambda connection: ledger.set_rate(connection, "EUR", Fraction(2), room.world.now))
    room.world.credit("C", WALLET, "EUR")
    room.connect("C")
    assert room.do("C", c.Sit(1000, pays_in="EUR")) is None
    room.start()
    assert (room.shown(Progress).pool, room.world.wallet("C", "EUR")) == (3 * BUY_IN, WALLET - BUY_IN // 2)
    room.play_out()
    assert (room.own("C").seat_offer.pays_in, room.world.wallet("C")) == ("EUR", 0)


@pytest.mark.rule("T18", "C1")
def test_the_waiting_list_is_kept_and_gets_the_seats_that_are_not_taken_again(table):
    room = table(seats=3)
    for name in "DE":
        room.connect(name), room.world.credit(name, WALLET), room.do(name, c.Wait(True))
    room.start()
    room.world.wait(5 * MINUTE)
    room.play_out()
    assert [(waiter.player, waiter.offered_until) for waiter in room.notices.waiting] == [("D", None), ("E", None)]
    room.do("B", c.GiveUpSeat())
    assert (room.sit("D", seat=0), room.sit("E", seat=1), room.sit("D", seat=1)) == ("seat-taken", "table-full", None)
    room.restart(after=10 * MINUTE)
    room.world.wait(KEPT_MS - 1)
    assert (room.notices.kept_seats, room.world.room.listings[room.game].kept_for) == ([0, 2], ["A", "C"])
    room.world.wait(1)
    assert (room.own("A").seat_offer, room.sit("E", seat=0)) == (None, None)


@pytest.mark.rule("T17", "T18")
def test_staff_can_end_a_vote_but_a_tournament_outlives_its_tables_closing(table):
    room = table()
    room.carry()
    room.do("rail", c.PauseTable(True))
    assert (room.lapses, room.propose()) == (["staff"], "table-paused")
    room.do("rail", c.PauseTable(False))
    room.start()
    assert (room.do("rail", c.PauseTable(True)), room.do("rail", c.CloseTable())) == ("tournament-running", None)
    room.world.wait(MINUTE)
    assert room.notices.closing
    room.shove_until(lambda: room.game not in room.rail.views)
    assert sum(map(room.world.wallet, "ABC")) == 3 * WALLET


@pytest.mark.rule("T8", "T18")
def test_a_player_who_drops_in_the_countdown_comes_back_to_their_stack_less_the_blinds(table):
    room = table(timing=Timing(called_seconds=60, bank_seconds=0))
    room.world.credit("C", 100_000), room.world.credit("A", 100_000), room.world.credit("B", 100_000)
    room.carry(chips=1000)
    room.disconnect("C")
    room.hand_over()
    room.follow(["A", "B", "rail"])
    table_id = f"{room.director}-t1"
    while not (hand := room.shown(Felt).hand) or hand.number < 4:
        actor = hand and hand.turn and next(p.player for p in hand.players if p.seat == hand.turn.seat)
        if actor in ("A", "B"):
            room.send(
                actor, table_id, RaiseTo(hand.turn.id, 40) if hand.turn.min_raise_to == 40 else Call(hand.turn.id)
            )
        else:
            room.world.wait(500)
    room.connect("C"), room.follow("C")
    assert room.send("C", table_id, ComeBack()) is None
    (seat,) = [seat for seat in room.shown(Seating).seats if seat.player == "C"]
    assert (seat.stack, seat.status) == (1000 - 10 - 20, "playing")
    assert "C" in [player.player for player in room.shown(Felt).hand.players]


@pytest.mark.rule("T18")
@pytest.mark.parametrize("written", [False, True])
@pytest.mark.parametrize("commits", range(6))
def test_a_crash_at_any_commit_of_the_hand_over_charges_each_aye_once(table, commits, written):
    room = table()
    world = room.world
    room.carry("AB")
    world.wait(30_000)
    room.finish()
    world.now += 2500
    for _ in range(commits):
        if batch := world.room.seal():
            world.room.committed(batch, world.write(batch))
    if written and (batch := world.room.seal()):
        world.write(batch)
    room.patrons = {name: Patron(name) for name in room.patrons}
    room.rail = room.patrons["rail"]
    room.restart()
    world.check_books()
    if not room.notices.tournament:
        room.hand_over()
    room.follow(room.patrons)
    assert (room.shown(Progress).entrants, room.shown(Progress).pool) == (2, 2 * BUY_IN)
    assert sum(map(world.wallet, "ABC")) == 3 * WALLET - 2 * BUY_IN
    room.play_out()
    assert sum(map(world.wallet, "ABC")) == 3 * WALLET


ACTS = ["propose", "yes", "yes", "yes", "no", "leave", "sit", "add", "fold", "wait", "wait", "restart"]


@pytest.mark.rule("T17", "T18")
@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(ACTS), st.sampled_from("ABC")), min_size=10, max_size=30))
def test_whatever_voters_do_the_table_comes_back_with_every_chip(acts):
    room = Voters(max_buy_in=2000)
    room.carry("AB")
    for act, name in acts:
        proposal = room.proposal.id if room.proposal else 0
        commands = {
            "propose": c.ProposeTournament(ProposedRules(CHIPS)),
            "yes": c.CastVote(proposal, True),
            "no": c.CastVote(proposal, False),
            "leave": c.Leave(),
            "sit": c.Sit(1000),
            "add": c.AddChips(100),
        }
        if act in commands:
            room.do(name, commands[act])
        else:
            {"fold": room.finish, "wait": lambda: room.world.wait(20_000), "restart": room.restart}[act]()
    room.hand_over()
    if room.notices.tournament:
        room.follow(room.patrons)
        room.play_out()
    assert sum(map(room.world.wallet, "ABC")) + sum(room.stacks.values()) == 3 * WALLET
    assert room.world.room.faults == 0
    room.world.check_books()
