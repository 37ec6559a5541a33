"""Twister, mystery bounties, flights and multi-entry at the table, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from fullring.tournament.commands import Boost
from tests.browser.devices import PHONE, check_accessibility
from tests.browser.playing import amount, ask, button, create_room, group, join, stack
from tests.browser.tournaments import (
    NOTE_THE_BOARD_AT,
    call_until,
    go_all_in,
    open_tournament,
    order,
    put_clock_ahead,
    register,
    result,
    rigged_room,
)

QUICK = {
    "name": "Friday",
    "structure": {"levels": [{"small_blind": 10, "big_blind": 20, "minutes": 10}]},
    "timing": {"turn_seconds": 3600, "pause_ms": 400},
}
THREE_HANDED = QUICK | {"start": "when-full", "max_players": 3, "seats": 3}
ODDS = [{"multiplier": 2, "chances": 999_999}, {"multiplier": 20, "chances": 1}]


@pytest.fixture
def room(tmp_path):
    with rigged_room(tmp_path) as running:
        yield running


def in_an_hour(page):
    return {"starts_at": page.evaluate("Date.now()") + 3_600_000}


@pytest.mark.rule("F9", "F10")
def test_a_twister_with_one_boost(room, field, phone):
    ana = phone
    create_room(ana, room, "Ana")
    ask(
        ana,
        "POST",
        "house/adjustments",
        {"id": "float", "direction": "credit", "amount": 1_000_000, "reason": "Twisters"},
    )
    twister = {"odds": ODDS, "out_of": 1_000_000, "boost": True, "boost_on": [2]}
    game, link = open_tournament(ana, THREE_HANDED | {"buy_in": 30_000, "reopens": True, "twister": twister})
    register(ana, room, game)
    field.enter(link, game, "Cy", "Di")

    prize = ana.get_by_role("region", name="The prize")
    expect(prize).to_contain_text("2×6002× the buy-in of 300. The winner takes it all.")
    expect(ana).to_have_title(re.compile("BOOST offered"))
    field.send(lambda progress: Boost(progress.twister.offer.id, True))
    ana.reload()
    expect(prize.get_by_role("img", name="Agreed")).to_have_count(2)
    assert "20×" not in prize.text_content()
    button(prize, "See the odds").click()
    expect(ana.get_by_role("dialog")).to_contain_text("20×6,0001")
    ana.get_by_role("button", name="Close", exact=True).click()

    button(prize, "BOOST · 300").click()
    expect(prize).to_contain_text("2×2×1,2004× the buy-in of 300. All three are paid.1st9602nd1203rd120")
    check_accessibility(ana)
    button(prize, "No, thanks").click()
    expect(button(ana, "Twister prize · 4× 1,200")).to_be_visible()
    go_all_in(ana)
    expect(result(ana)).to_contain_text("1st of 3Prize960")
    check_accessibility(ana)
    button(result(ana), "Play · 300").click()
    expect(button(ana, "Unregister")).to_be_visible()
    assert game not in ana.url


@pytest.mark.rule("F3")
def test_a_mystery_bounty_is_won(room, field, desktop, phone):
    ana, ben = phone, desktop
    create_room(ana, room, "Ana")
    game, link = open_tournament(ana, THREE_HANDED | {"bounty": {"kind": "mystery"}})
    join(ben, link, "Ben")
    for page in (ana, ben):
        register(page, room, game)
    field.enter(link, game, "Cy")
    expect(button(ana, "3 envelopes left")).to_be_visible()

    ben.evaluate(NOTE_THE_BOARD_AT, "knocks out")
    call_until(button(ana, "All-in"), ben)
    go_all_in(ana)
    button(ben, "Fold").click()
    moment = ben.locator(".knockout")
    expect(moment).to_contain_text("Ana knocks out Cy")
    won = amount(moment.locator("b"))
    assert ben.evaluate("window.boardCards") == 5
    (entry,) = ask(ana, "GET", f"tournaments/{game}")["own"]["entries"]
    assert entry["bounties"] == won * 100 > 0
    line = f"Ana knocks out Cy. The envelope holds {won}."
    expect(ben.get_by_role("log", name="Hand log")).to_contain_text(line)
    expect(ana.locator("[aria-live=polite]").filter(has_text=line)).to_have_count(1)
    check_accessibility(ana)
    button(ben, "2 envelopes left").click()
    expect(ben.get_by_role("dialog").get_by_role("row", name=re.compile(r"\d of \d")).first).to_be_visible()
    check_accessibility(ben)
    ben.get_by_role("button", name="Close", exact=True).click()

    call_until(button(ana, "All-in"), ben)
    go_all_in(ana)
    call_until(result(ana), ben)
    expect(result(ana)).to_contain_text(re.compile("1st of 3Prize.*Bounties won15"))


@pytest.mark.rule("F6", "F7")
def test_a_day_1_stack_arrives_in_day_2(room, field, desktop, phone):
    ana, cy = desktop, phone
    create_room(ana, room, "Ana")
    flights = {"day_ones": [0], "last_level": 1, "later_days": [{"after_minutes": 1440}]}
    game, link = open_tournament(ana, QUICK | in_an_hour(ana) | {"flights": flights, "bounty": {}})
    field.enter(link, game, "Di", "Ed")
    join(cy, link, "Cy")
    register(cy, room, game)
    order(ana, game, "start-now")
    badge = button(cy, "Tournament information")
    expect(badge).to_contain_text("Day 1 3 left")
    expect(group(cy, "Your cards")).to_be_visible()

    put_clock_ahead(room, 10)
    call_until(result(cy), cy)
    expect(result(cy)).to_contain_text("Through to Day 2Chips bagged10,040Bounty on you5Day 2 starts on")
    check_accessibility(cy)
    button(cy, "Back to the lobby").click()

    order(ana, game, "start-now")
    expect(badge).to_contain_text(re.compile("Level 2.*Day 2 3 left"))
    expect(group(cy, "Your cards")).to_be_visible()
    assert 10_040 - amount(stack(cy, "Cy")) in (0, 15, 30)
    expect(group(cy, "Cy").get_by_role("img", name="Bounty 5")).to_be_visible()
    check_accessibility(cy)


@pytest.mark.rule("T14", "X6")
def test_a_player_of_a_later_flight_is_asked_before_the_only_qualifier_cancels(room, field, new_page, phone):
    ana, cy = new_page(PHONE), phone
    create_room(ana, room, "Ana")
    flighted = {"flights": {}, "bounty": {}, "stack": 100}
    game, link = open_tournament(ana, QUICK | in_an_hour(ana) | flighted)
    field.enter(link, game, "Ben")
    join(cy, link, "Cy")
    cy.get_by_role("link", name="Friday", exact=True).click()
    button(cy, "Register · 10: Friday, Day 1B").click()
    expect(cy.get_by_text("You are registered.")).to_be_visible()
    cy.get_by_role("link", name="Lobby").last.click()
    ana.goto(f"{room.public_url}/tournament/{game}")
    button(ana, "Register · 10: Friday, Day 1A").click()
    expect(ana.get_by_text("You are registered.")).to_be_visible()
    put_clock_ahead(room, 61)
    ask(ana, "GET", f"tournaments/{game}")  # wakes the room, whose timer was set by the old clock
    call_until(result(ana), ana)

    ana.goto(f"{room.public_url}/tournament/{game}")
    expect(ana.get_by_text("Bounties left")).to_be_visible()
    button(ana, "Cancel tournament").click()
    expect(ana.get_by_role("dialog").get_by_role("row", name="Cy")).to_have_text("CyDay 1B10refund")
    button(ana, "Ask the others to cancel").click()
    cy.get_by_role("link", name="Review").click()
    expect(cy.get_by_text("You would get 10.")).to_be_visible()
    button(cy, "Agree").click()
    days = cy.get_by_role("list", name="Days").get_by_role("listitem")
    expect(days).to_contain_text(["Over", "Cancelled", "Cancelled"])


@pytest.mark.rule("F4")
def test_two_entries_merge(room, field, desktop):
    ana = desktop
    create_room(ana, room, "Ana")
    game, link = open_tournament(ana, QUICK | in_an_hour(ana) | {"seats": 3, "entries_at_once": 2})
    field.enter(link, game, "Cy", "Ben")
    register(ana, room, game)
    button(ana, "Add an entry").click()
    expect(button(ana, "Add an entry")).to_be_hidden()
    order(ana, game, "start-now")

    first, second = (ana.get_by_role("region", name=f"Entry {number} · Friday") for number in (1, 2))
    expect(button(first, "All-in")).to_be_visible()
    second.locator(".table-name").click()
    expect(second).not_to_have_class(re.compile("arriving"))
    go_all_in(second)
    expect(result(second)).to_contain_text(re.compile("Entries merged.*It finishes 3rd of 4"))
    expect(first.locator(".plaques")).to_have_text("Yours after this hand +20,000")
    check_accessibility(ana)
    button(second, "Back to the table").click()
    expect(ana.locator(".tile")).to_have_count(1)
    button(ana, "Fold").click()
    expect(stack(ana, "Ana")).to_have_text(re.compile("^29,9"))
