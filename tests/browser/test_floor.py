"""An evening in a card room, on the floor screen and the dealer's tablet."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, check_accessibility
from tests.browser.playing import ask, button, create_room, join

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
MAIN, FEEDER = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], ["Gus", "Hal", "Ivy"]


def order(page, type, **fields):
    ask(page, "POST", "floor/orders", {"id": uuid4().hex, "order": {"type": type, **fields}})


def table(page, number):
    return page.get_by_role("region", name=f"Table {number}")


def seat(page, name):
    return page.get_by_role("button", name=re.compile(rf"^\d+ {name} "))


def press(page, *starts):
    """Buttons of a dialog, the last of which closes it."""
    for start in starts:
        button(page.get_by_role("dialog"), start).click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def cash_out(page, name, amount):
    seat(page, name).click()
    press(page, "Cash out", f"Pay {amount} in cash")


def fill_two_tables(page):
    page.get_by_role("link", name="Floor").click()
    button(page, "New game").click()
    page.get_by_label("Seats at a table").select_option("6")
    check_accessibility(page)
    press(page, "Open game")
    button(page, "Open a recorded table").click()
    button(page, "Add").click()
    page.get_by_label("Name").fill("Ann")
    button(page, "New walk-in").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 waiting")
    press(page, "Close")
    guests = {name: ask(page, "POST", "floor/guests", {"name": name}) for name in MAIN[1:] + FEEDER}
    for guest in guests.values():
        order(page, "join-list", game=1, guest=guest)

    button(page, "Seat next").click()
    page.get_by_label("Buy-in").fill("5")
    button(page.get_by_role("dialog"), "Seat").click()
    expect(page.get_by_role("alert")).to_contain_text("Choose an amount from")
    check_accessibility(page)
    page.get_by_label("Buy-in").fill("100")
    press(page, "Seat")
    for name in MAIN[1:]:
        order(page, "seat-guest", game=1, guest=guests[name], chips=20_000)
    expect(table(page, 1)).to_contain_text("6 of 6")
    expect(button(page, "Seat next")).to_be_hidden()
    button(page, "Open a feeder").click()
    press(page, "Open with seats only")
    for name in FEEDER:
        order(page, "seat-guest", game=1, guest=guests[name], chips=20_000)
    expect(table(page, 2)).to_contain_text("3 of 6")
    expect(page.get_by_text("0 waiting")).to_be_visible()


def must_move(page):
    """Returns who drew the low card."""
    cash_out(page, "Flo", "200")
    button(page, "Draw cards").click()
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(3)
    mover = page.get_by_role("dialog").get_by_role("heading").inner_text().removesuffix(" moves to table 1")
    press(page, "Close")
    expect(seat(table(page, 1), mover)).to_be_visible()
    return mover


def play_over_a_meal(page, name):
    """At the feeder, which then has a seat free, so that the one who plays over is asked to move."""
    seat(page, name).click()
    button(page, "Meal marker").click()
    page.get_by_label("Chips counted").fill("200")
    press(page, "Hold the seat")
    expect(page.get_by_role("timer")).to_have_text(re.compile("^4[45]:"))
    button(page, "Play over").click()
    page.get_by_label("Name").fill("Jo")
    press(page, "New walk-in", "200", "Seat")
    expect(seat(page, "Jo")).to_contain_text("Playing over")
    expect(button(page, "Move Jo")).to_be_visible()
    check_accessibility(page)
    button(page, "Is back").click()
    press(page, "Give the seat back")
    button(page, "Seat next").click()
    press(page, "Use them", "Seat")


def deal_a_bad_beat(page):
    """Ann's aces full lose to Di's four kings, and Di takes a side pot from Ed."""
    page.get_by_role("link", name="Deal here").click()
    page.get_by_label("Big blind").select_option(label="3 · Cy")
    button(page, "Deal").click()
    button(page, "Ruling").click()
    press(page, "A card left the table")
    expect(page.get_by_text("All bets have gone back")).to_be_visible()
    page.get_by_label("Big blind").select_option(label="3 · Cy")
    button(page, "Deal").click()
    for move in ("All-in", "Call", "Fold", "Call", "Fold", "Fold"):
        button(page, move).click()
    for title, cards in [
        ("Enter the flop", "Ad Kd Kc Tc 2h"),
        ("Di shows", "Ks Kh"),
        ("Ed shows", "7s 7h"),
        ("Ann shows", "As Ah"),
    ]:
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        for card in cards.split():
            page.get_by_label("Type a card").fill(card)
    expect(page.get_by_role("list", name="Results")).to_contain_text("Di wins 200")
    page.get_by_role("link", name="Back to the floor").click()


def overpay_and_take_back(page):
    """Di has 499. What is taken back is out on the floor again, for the others to cash."""
    seat(page, "Di").click()
    button(page.get_by_role("dialog"), "Cash out").click()
    page.get_by_label("Chips counted").fill("599")
    button(page, "Pay 599 in cash").click()
    expect(page.get_by_role("dialog")).to_contain_text("The record says 499, which is far from")
    page.get_by_label("I counted again").check()
    press(page, "Pay 599 in cash")
    page.get_by_role("tab", name="Log").click()
    button(page.get_by_role("listitem").filter(has_text="Di left with 599"), "Take back").click()
    page.get_by_label("Paid too much").fill("100")
    page.get_by_label("Reason").fill("Miscounted")
    press(page, "Take it back")
    expect(page.get_by_text("100 was taken back from Di")).to_be_visible()
    page.get_by_role("tab", name="Games").click()


@pytest.mark.rule("L1", "L2", "L4", "L6", "C19")
def test_an_evening_from_the_list_to_the_last_cash_out(room, new_page):
    page = new_page(TABLET)
    create_room(page, room, "Host")
    ask(page, "PUT", "jackpot/terms", {"cap": 10_000_000, "review_seconds": 0})
    ask(page, "POST", "jackpot/seeds", {"id": "seed", "amount": 400_000})
    fill_two_tables(page)
    mover = must_move(page)
    diner, other = (name for name in FEEDER if name != mover)
    play_over_a_meal(page, diner)
    deal_a_bad_beat(page)

    button(page, "Check the hand").click()
    check_accessibility(page)
    press(page, "Confirm the jackpot")
    # The main pot of 303 pays a rake of 3 and a drop of 1.
    expect(seat(page, "Di")).to_contain_text("499")
    page.set_viewport_size(PHONE["viewport"])
    check_accessibility(page)
    overpay_and_take_back(page)
    for name, amount in [("Bo", 199), ("Cy", 198), (mover, 200)]:
        cash_out(page, name, amount)
    for name in (diner, other, "Jo"):
        seat(page, name).click()
        button(page.get_by_role("dialog"), "Cash out").click()
        page.get_by_label("Chips counted").fill("200")
        press(page, "Pay 200 in cash")
    expect(page.get_by_text("No chips are out")).to_be_visible()

    page.get_by_role("tab", name="Log").click()
    expect(page.get_by_text("Ruling in hand 1: Misdeal")).to_be_visible()
    check_accessibility(page)
    assert ask(page, "GET", "house")[0]["cage"] == 400
    assert len(ask(page, "GET", "jackpot")["hits"]) == 1
    assert room.audit().returncode == 0


def test_each_role_is_offered_only_its_own_work(room, desktop, phone):
    create_room(desktop, room, "Host")
    button(desktop, "New tournament").click()
    desktop.get_by_role("checkbox", name="Live").check()
    desktop.get_by_label("Name", exact=True).fill("Friday")
    button(desktop, "Create tournament").click()
    order(desktop, "open-game", settings={"name": "Cash"})
    order(desktop, "open-live-table", game=1)
    order(desktop, "seat-guest", game=1, guest=ask(desktop, "POST", "floor/guests", {"name": "Ann"}), chips=20_000)
    join(phone, ask(desktop, "POST", "invitations", {})["url"], "Ben")
    expect(phone.get_by_role("heading", name="Lobby")).to_be_visible()
    expect(phone.get_by_role("link", name="Floor")).to_be_hidden()
    ben = ask(phone, "GET", "session")["me"]["id"]

    for role in ("dealer", "cashier", "floor"):
        ask(desktop, "PATCH", f"members/{ben}", {"role": role})
        phone.goto(room.public_url)
        phone.get_by_role("link", name="Floor").click()
        expect(table(phone, 1)).to_be_visible()
        expect(phone.get_by_role("link", name="Deal here")).to_have_count(int(role != "cashier"))
        expect(button(phone, "Wall screens")).to_have_count(int(role == "floor"))
        seat(phone, "Ann").click()
        expect(button(phone, "Notes and history")).to_be_visible()
        expect(button(phone, "Cash out")).to_have_count(int(role != "dealer"))
        if role != "dealer":
            button(phone, "Cash out").click()
            expect(phone.get_by_role("radio", name="Cash")).to_be_checked()
            expect(phone.get_by_role("radio", name="Wallet")).to_have_count(int(role == "cashier"))
    press(phone, "Close")
    check_accessibility(phone)
    phone.get_by_role("link", name="Friday").click()
    expect(phone).to_have_url(re.compile("/floor/tournament/"))
