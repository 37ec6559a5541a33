"""Both house games on the felt, in a room whose deck is stacked."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HOST, check_accessibility
from tests.browser.playing import ask, button, cards, create_room, group, join, results, wallet
from tests.room_process import RoomProcess

# The dealer's cards, the board, and for each seat two cards and the two that it would switch to.
STACKED = """
from fullring import cards
from fullring.housegames import table

table.top_cards = lambda *_: cards.parse_cards("Kc 4d  Ah Kh 7h 2s Jd  As 8d Qh 5h  6c 3d Ts Tc")
"""


@pytest.fixture
def room(tmp_path):
    with RoomProcess(tmp_path / "room", name=HOST, first=STACKED) as running:
        yield running


def enter(page, name):
    page.get_by_role("link", name=name).click()


def meters(page):
    return page.locator(".house-meters dd")


def lit_rows(page):
    return page.locator(".pay-tables [aria-current] th")


@pytest.mark.rule("G1", "G2", "G3", "G5")
def test_a_round_of_casino_holdem_outlives_a_reload_and_shows_no_card_early(room, phone):
    frames = []
    phone.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    create_room(phone, room, "Ana")
    enter(phone, "Play: Casino Hold")
    expect(phone.get_by_text("Edge 2.16% with best play")).to_be_visible()
    expect(button(phone, "Deal")).to_be_disabled()
    button(phone, "AA,").click()
    phone.get_by_role("radio", name="5", exact=True).check()
    button(phone, "Ante,").click(click_count=2)
    button(phone, "Ante,").press("Backspace")
    expect(meters(phone)).to_have_text(["1,000", "6", "0"])
    check_accessibility(phone)
    button(phone, "Deal 6").click()
    expect(button(phone, "Call 10")).to_be_enabled()
    assert (cards(phone), cards(phone, "Board")) == (["As", "8d"], ["Ah", "Kh", "7h"])

    phone.reload()
    button(phone, "Hint").click()
    expect(phone.get_by_text("Best play: Call")).to_be_visible()
    assert (cards(phone), cards(phone, "Board")) == (["As", "8d"], ["Ah", "Kh", "7h"])
    expect(meters(phone)).to_have_text(["994", "6", "0"])
    check_accessibility(phone)
    button(phone, "Fold").click()
    expect(phone.get_by_role("dialog", name="Your AA bet has won")).to_contain_text("It wins 7")
    hidden = ['"Kc"', '"4d"', '"2s"', '"Jd"']
    assert [card for card in ['"As"', *hidden] if card in "".join(frames)] == ['"As"']
    button(phone, "Call and keep it").click()

    expect(results(phone)).to_contain_text("Aces to a straight: pays 7 to 1")
    assert all(card in "".join(frames) for card in hidden)
    expect(phone.get_by_text("Pair of kings · qualifies")).to_be_visible()
    expect(lit_rows(phone)).to_have_text(["Straight or less", "Aces to a straight"])
    expect(phone.locator(".card.lit")).to_have_count(5)
    expect(meters(phone)).to_have_text(["1,022", "16", "22"])
    check_accessibility(phone)
    assert phone.evaluate("document.documentElement.scrollHeight") <= phone.viewport_size["height"]
    button(phone, "Rebet$").click()
    expect(button(phone, "Deal 6")).to_be_enabled()
    enter(phone, "Lobby")
    expect(wallet(phone)).to_have_text("1,022")
    expect(phone.get_by_text("You are still seated")).to_be_hidden()


@pytest.mark.rule("G1", "G6", "G7", "G8", "G9", "G10")
def test_two_players_share_a_round_of_texas_switch(room, desktop, phone):
    create_room(desktop, room, "Ana")
    enter(desktop, "Shared table: Texas Switch")
    button(desktop, "Switch,").click()
    button(desktop, "Bonus,").click()
    join(phone, ask(desktop, "POST", "invitations", {})["url"], "Ben")
    enter(phone, "Shared table · 1: Texas Switch")
    button(phone, "Ante,").click()
    button(desktop, "Deal 3").click()
    expect(phone.get_by_text("Dealing in")).to_be_visible()
    button(phone, "Deal 2").click()

    button(desktop, "Switch").click()
    button(desktop, "Raise 2× 2").click()
    others = phone.get_by_role("list", name="Other players")
    expect(others).to_contain_text("Raise 2×")
    assert (cards(desktop), cards(phone), others.get_by_role("img").count()) == (["Qh", "5h"], ["6c", "3d"], 0)
    ring, clock = (phone.locator(part).bounding_box() for part in (".clock-ring", ".house-clock"))
    assert ring == clock
    enter(phone, "Lobby")
    enter(phone, "Return")
    button(phone, "Check").click()
    for shown, (ana, ben) in enumerate([("Bet 1", "Check"), ("Bet 1", "Fold")], start=2):
        for page, choice in ((desktop, ana), (phone, ben)):
            expect(group(page, "Board").get_by_role("img")).to_have_count(shown)
            button(page, choice).click()

    expect(results(desktop)).to_contain_text("Spent on two new cards")
    expect(lit_rows(desktop)).to_have_text(["Flush"])
    expect(meters(desktop)).to_have_text(["1,010", "7", "10"])
    expect(results(phone)).to_contain_text("Lost with the fold")
    expect(others.get_by_role("img", name="Queen of hearts")).to_be_visible()
    expect(others).to_contain_text("+10")
    desktop.get_by_role("textbox", name="Message").fill("Good switch")
    desktop.keyboard.press("Enter")
    expect(button(phone, "Chat, 1 new")).to_be_visible()
    for page in (desktop, phone):
        check_accessibility(page)
    assert room.audit().returncode == 0


@pytest.mark.rule("G1", "G2")
def test_bets_beyond_the_house_or_the_wallet_and_a_player_who_leaves(room, desktop, phone):
    create_room(desktop, room, "Ana")
    ask(
        desktop,
        "POST",
        "house/adjustments",
        {"id": "less", "direction": "debit", "amount": 9_000_000, "reason": "Risk"},
    )
    join(phone, ask(desktop, "POST", "invitations", {})["url"], "Ben")
    enter(phone, "Shared table: Texas Switch")
    phone.get_by_role("radio", name="10", exact=True).check()
    button(phone, "Ante,").click(click_count=10)
    button(phone, "Deal 200").click()
    expect(phone.get_by_text("The house cannot cover this. Try a smaller bet.")).to_be_visible()
    button(phone, "Halve").click()
    ben = ask(phone, "GET", "session")["me"]
    debit = {"id": "debit", "direction": "debit", "amount": 79_000, "reason": "Test"}
    ask(desktop, "POST", f"members/{ben['id']}/adjustments", debit)
    enter(desktop, "Shared table · 1: Texas Switch")
    button(desktop, "Ante,").click()
    button(desktop, "Bonus,").click()
    button(phone, "Deal 100").click()
    button(desktop, "Deal 3").click()
    expect(phone.get_by_text("You have 60 beside your Turn-River bet.")).to_be_visible()
    expect(button(phone, "Raise 1")).to_be_enabled()
    expect(button(phone, "Raise 2")).to_be_disabled()
    button(phone, "Hint").click()
    expect(phone.get_by_text("Best play: Raise 1×")).to_be_visible()

    enter(phone, "Lobby")
    button(phone, "Leave$").click()
    button(phone, "Leave the table").click()
    for shown, choice in ((0, "Switch"), (0, "Check"), (2, "Check"), (3, "Bet")):
        expect(group(desktop, "Board").get_by_role("img")).to_have_count(shown)
        button(desktop, choice).click()
    expect(results(desktop)).to_be_visible()
    expect(phone.get_by_text("You are still seated")).to_be_hidden()
    expect(wallet(phone)).to_have_text("110")


@pytest.mark.rule("G2")
def test_a_new_pay_table_is_announced_and_leaves_the_last_result_as_it_was_paid(room, phone):
    create_room(phone, room, "Ana")
    enter(phone, "Play: Casino Hold")
    for name in ("Ante,", "AA,", "Deal", "Call"):
        button(phone, name).click()
    expect(results(phone)).to_contain_text("pays 7 to 1")
    rules = ask(phone, "GET", "house-games")[0]["rules"]
    rules["pays"]["aa"] = [25, 5]
    ask(phone, "PUT", "house-games/casino-holdem", {"rules": rules})
    expect(phone.get_by_text("The host has changed the pay tables.")).to_be_visible()
    expect(results(phone)).to_contain_text("pays 7 to 1")
    expect(lit_rows(phone)).to_have_text(["Straight or less"])
