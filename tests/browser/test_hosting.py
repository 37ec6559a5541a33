"""Opening a table, getting a seat at it and running it, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import check_accessibility
from tests.browser.playing import ask, button, create_room, join, leave, open_table, sit, stack, wallet


def visit(page, room, **settings):
    game = ask(page, "POST", "tables", {"name": "Friday", **settings})["game"]
    page.goto(f"{room.public_url}/table/{game}")


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def close_dialog(page):
    page.get_by_role("button", name="Close", exact=True).click()


@pytest.mark.rule("C1", "C8")
def test_a_preset_fits_any_game_and_a_folded_setting_is_refused_beside_its_field(room, phone):
    create_room(phone, room, "Ana")
    button(phone, "New table").click()
    expect(button(phone, "Open table")).to_be_in_viewport()
    phone.get_by_role("radio", name="Card room").check()
    expect(phone.locator("summary", has_text="Rake")).to_contain_text("5%, cap 3 · Bad beat jackpot")
    phone.get_by_label("Game", exact=True).select_option("Omaha")
    unfold(phone, "Home-game extras")
    expect(phone.get_by_label("7-2 bounty")).to_have_count(0)
    phone.get_by_label("Bomb pots").check()
    button(phone, "Add a game").click()
    phone.get_by_label("Game 2").select_option("Six Plus")
    unfold(phone, "Rake")
    phone.get_by_label("Share of the pot").fill("2,5")
    phone.get_by_label("Cap", exact=True).fill("0.50")
    unfold(phone, "Rake")

    button(phone, "Open table").click()
    caps = phone.get_by_role("group", name="Short-handed caps")
    expect(caps).to_have_accessible_description("A short-handed cap can be at most the full cap, 0.50.")
    expect(caps.get_by_role("alert")).to_be_in_viewport()
    check_accessibility(phone)
    button(phone, "Remove this cap").click()
    expect(caps.get_by_role("alert")).to_be_hidden()
    button(phone, "Open table").click()
    expect(phone.get_by_role("dialog", name="Invite players")).to_be_visible()

    phone.goto(room.public_url)
    row = phone.locator(".table-row")
    expect(row).to_contain_text(re.compile("Pot-limit Omaha, then No-limit Six Plus.*2.5%, cap 0.50"))
    expect(row.locator(".table-features .badge")).to_have_text(["Bomb pots", "Button straddle"])

    for number in range(20):
        ask(phone, "POST", "tables", {"name": f"Side {number}"})
    button(phone, "Show more").click()
    expect(row).to_have_count(21)
    for words, count in [(" holdem ", 20), ("BOMB omaha", 1)]:
        phone.get_by_role("searchbox").fill(words)
        expect(row).to_have_count(count)


@pytest.mark.rule("C1")
def test_a_free_seat_goes_to_the_head_of_the_waiting_list(room, desktop, phone, new_page):
    create_room(desktop, room, "Ana")
    link, ben = open_table(desktop, {"Seats": "2"}), new_page()
    orders = f"tables/{ask(desktop, 'GET', 'lobby')['tables'][0]['id']}/orders"
    ask(desktop, "POST", orders, {"order": {"type": "pause-table", "on": True}})  # so that Ben can leave at once
    join(ben, link, "Ben")
    join(phone, link, "Cleo")
    sit(desktop, "200")
    sit(ben, "200")
    button(phone, "Wait for a seat").click()
    expect(phone.get_by_text("You are next on the waiting list.")).to_be_visible()

    phone.get_by_role("link", name="Lobby").click()
    row = phone.locator(".table-row")
    button(row, "Stop waiting").click()
    expect(row).not_to_contain_text("1 waiting")
    button(row, "Wait for a seat").click()
    expect(row).to_contain_text(re.compile("1 waiting.*You are next"))
    check_accessibility(phone)
    row.get_by_role("link", name="Watch").click()

    ben.get_by_role("button", name="Leave", exact=True).click()
    for_cleo = button(phone, "Take it")
    expect(for_cleo.get_by_role("timer")).to_have_text(re.compile(r"[1-3]\d s"))
    ben.get_by_role("link", name="Watch").click()
    expect(ben.get_by_text("The free seat is kept for the waiting list.")).to_be_visible()
    expect(button(ben, "Take a seat|Sit in seat")).to_have_count(0)
    for_cleo.click()
    button(phone, "Sit down").click()
    expect(stack(ben, "Cleo")).to_be_visible()


@pytest.mark.rule("C16")
def test_the_host_pauses_changes_the_stakes_and_removes_a_player(room, desktop, phone):
    create_room(desktop, room, "Ana")
    join(phone, open_table(desktop), "Ben")
    expect(button(phone, "Take a seat")).to_be_visible()
    button(desktop, "Run the table").click()
    button(desktop, "Pause").click()
    button(desktop, "Change$").click()
    desktop.get_by_label("Small blind").fill("5")
    button(desktop, "Change the stakes").click()
    expect(desktop.get_by_label("Small blind")).to_have_accessible_description(re.compile("at most the big blind"))
    desktop.get_by_label("Big blind").fill("10")
    expect(desktop.get_by_label("Minimum buy-in")).to_have_value("200")
    button(desktop, "Change the stakes").click()
    expect(phone.locator(".table-name")).to_contain_text("5/10")
    close_dialog(desktop)
    sit(desktop, "300")
    sit(phone, "300")

    button(desktop, "Run the table").click()
    button(desktop, "Remove Ben").click()
    button(desktop, "Remove from the table").click()
    expect(wallet(phone)).to_have_text("1,000")
    expect(phone.locator(".table-row")).to_contain_text("Paused")
    check_accessibility(desktop)
    button(desktop, "Go on").click()
    expect(phone.locator(".table-row")).not_to_contain_text("Paused")


@pytest.mark.rule("C3", "C14")
def test_a_buy_in_from_another_currency_shows_its_cost_and_keeps_its_rate(room, phone):
    create_room(phone, room, "Ana")
    ask(phone, "PUT", "currencies/EUR", {"rate": "1.08"})
    visit(phone, room, currency="EUR", coming_back="two-hours")
    button(phone, "Take a seat").click()
    phone.get_by_role("textbox", name="Buy-in").fill("100")
    expect(phone.locator(".bill")).to_contain_text(re.compile("1 EUR = 1.08 chips.*108 chips"))
    check_accessibility(phone)
    button(phone, "Sit down").click()
    expect(stack(phone, "Ana")).to_have_text("100")

    ask(phone, "PUT", "currencies/EUR", {"rate": "2"})
    button(phone, "Table options").click()
    button(phone.get_by_role("dialog"), "Add chips").click()
    phone.get_by_label("Chips to add").fill("50")
    expect(phone.locator(".bill")).to_contain_text(re.compile("1 EUR = 1.08 chips.*54 chips"))
    button(phone.get_by_role("dialog"), "Add chips").click()
    expect(stack(phone, "Ana")).to_have_text("150")
    assert ask(phone, "GET", "session")["me"]["wallets"]["chips"] == 100_000 - 16_200

    leave(phone)
    phone.get_by_role("link", name="Join").click()
    button(phone, "Take a seat").click()
    expect(phone.get_by_role("dialog")).to_contain_text("You left this table with 150.")
    button(phone, "Min 150").click()
    expect(phone.locator(".bill")).to_contain_text("300 chips")


@pytest.mark.rule("C12")
def test_only_a_free_blind_that_fits_is_offered(room, phone):
    create_room(phone, room, "Ana")
    tickets = f"members/{ask(phone, 'GET', 'session')['me']['id']}/tickets"
    for value, days in [(500, 1), (300, 2)]:
        ask(phone, "POST", tickets, {"id": f"ticket-worth-{value}", "kind": "free-blind", "value": value, "days": days})
    visit(phone, room, free_blinds=True)
    button(phone, "Take a seat").click()
    phone.get_by_label("Hand in my Free Blind worth 3").check()
    button(phone, "Sit down").click()
    button(phone, "Table options").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Your ticket pays your next blinds of 1 and 2")
    assert [ticket["value"] for ticket in ask(phone, "GET", "me/tickets")] == [500]
    close_dialog(phone)
    ask(phone, "POST", tickets, {"id": "two-more-tickets", "kind": "free-blind", "value": 200, "count": 2, "days": 1})
    expect(phone.locator(".toast", has_text="You have 2 Free Blinds to hand in.")).to_be_visible()


@pytest.mark.rule("C2", "C16")
def test_a_called_bomb_pot_is_shown_and_a_short_buy_is_explained(room, desktop):
    create_room(desktop, room, "Ana")
    visit(desktop, room, short_buy=True, bomb_pots={"ante": 400})
    sit(desktop, "40")
    button(desktop, "Run the table").click()
    button(desktop, "Call one").click()
    expect(desktop.get_by_role("dialog")).to_contain_text("The next hand is one.")
    button(desktop, "Change$").click()
    desktop.get_by_role("textbox", name="Big blind").fill("10")
    button(desktop, "Change the stakes").click()
    expect(desktop.locator(".table-name")).to_contain_text("1/10")
    close_dialog(desktop)
    button(desktop, "Add chips").click()
    expect(desktop.get_by_role("dialog")).to_contain_text("minimum. Less, from 100, is a short buy")
