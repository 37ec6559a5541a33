"""Tickets and consent, in Chromium. Python clients play the rest of the field."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.devices import check_accessibility
from tests.browser.playing import ask, button, create_room
from tests.browser.tournaments import call_until, open_tournament, put_clock_ahead, result, rigged_room


@pytest.fixture
def room(tmp_path):
    with rigged_room(tmp_path) as running:
        yield running


def minutes_on(minutes):
    return int(time.time() * 1000) + minutes * 60_000


@pytest.mark.rule("F5", "F8")
def test_a_ticket_is_won_in_a_satellite_and_gets_its_holder_into_the_target(room, field, phone):
    create_room(phone, room, "Ana")
    closed = {"name": "Main", "buy_in": 1800, "fee": 200, "seats_only": True, "starts_at": minutes_on(600)}
    main, _ = open_tournament(phone, closed)
    feeder = {"name": "Feeder", "starts_at": minutes_on(5), "satellite": {"target": main}, "stack": 200}
    game, link = open_tournament(phone, feeder | {"timing": {"turn_seconds": 3600, "pause_ms": 0}})
    phone.get_by_role("link", name="Main", exact=True).click()
    expect(phone.get_by_role("heading", name="By satellite only")).to_be_visible()
    expect(button(phone, "Register")).to_be_hidden()
    phone.get_by_role("link", name="Feeder").click()
    expect(phone.get_by_text("The prizes are tickets to Main, worth 20 each.")).to_be_visible()
    check_accessibility(phone)
    button(phone, "Register · 10").click()
    expect(phone.get_by_text("You are registered.")).to_be_visible()
    field.enter(link, game, "Ben")
    put_clock_ahead(room, 6)
    ask(phone, "GET", f"tournaments/{game}")  # wakes the room, whose timer was set by the old clock
    call_until(result(phone), phone)

    wallets = ask(phone, "GET", "session")["me"]["wallets"]
    phone.goto(f"{room.public_url}/tournament/{game}")
    expect(phone.get_by_text("You won a seat at Main.")).to_be_visible()
    phone.get_by_role("link", name="Your tickets").click()
    expect(phone.get_by_role("list", name="Tickets")).to_contain_text("1×Tournament ticket20 chipsMainUntil")
    expect(phone.get_by_role("link", name="Use in Main")).to_be_visible()
    check_accessibility(phone)
    phone.get_by_role("link", name="Use in Main").click()
    button(phone, "Register · ticket").click()
    expect(phone.get_by_text("You are registered.")).to_be_visible()
    expect(phone.locator(".kept-seats")).to_be_empty()
    phone.go_back()
    expect(phone.get_by_text("You have no tickets")).to_be_visible()
    assert ask(phone, "GET", "session")["me"]["wallets"] == wallets

    open_tournament(phone, feeder | {"name": "Last chance", "starts_at": minutes_on(60)})
    phone.goto(f"{room.public_url}/tournament/{main}")
    button(phone, "Cancel tournament").click()
    expect(phone.get_by_text("Its satellite Last chance is cancelled and refunded too.")).to_be_visible()
    button(phone, "Cancel it and settle").click()
    expect(phone.get_by_text("Your ticket came back.", exact=True)).to_be_visible()
    phone.get_by_role("link", name="Your tickets").click()
    expect(phone.get_by_text("Main takes no more entries, but any tournament")).to_be_visible()


@pytest.mark.rule("F5", "F6")
def test_a_flight_of_a_live_qualifier_is_entered_only_with_consent(room, phone):
    create_room(phone, room, "Ana")
    package = {"target_name": "Spring Open", "package": {"organiser": "The casino"}}
    open_tournament(phone, {"name": "Live", "starts_at": minutes_on(60), "satellite": package, "flights": {}})
    phone.get_by_role("link", name="Live", exact=True).click()
    button(phone, "Register · 10: Live, Day 1B").click()
    form = phone.get_by_role("dialog")
    for label, typed in {"Full name": "Ana Lee", "Date of birth": "2999-01-02", "Nationality": "Irish"}.items():
        form.get_by_label(label).fill(typed)
    button(form, "Register").click()
    expect(form.get_by_text("Tick this to enter.")).to_be_visible()
    form.get_by_label("I agree that The casino gets these details if I win").check()
    button(form, "Register").click()
    expect(form.get_by_text("Enter the date on which you were born.")).to_be_visible()
    check_accessibility(phone)
    form.get_by_label("Date of birth").fill("1990-01-02")
    button(form, "Register").click()
    flights = phone.get_by_role("list", name="Days").get_by_role("listitem")
    expect(flights.get_by_role("button")).to_have_text(["Register · 10", "Unregister"])
    expect(flights.nth(1)).to_contain_text("1 entry")
    check_accessibility(phone)
