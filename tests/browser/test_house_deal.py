"""The browser's own check of a house game's deal."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HOST, check_accessibility
from tests.browser.playing import button, create_room, results
from tests.dishonest import PICKS_THE_DEALERS_CARD
from tests.room_process import FULLRING, RoomProcess

pytestmark = pytest.mark.rule("I4")

# Whether the round's results were on show at the moment that the warning came.
_WATCH_FOR_ALARM = """() => new MutationObserver(() => {
    if (document.querySelector(".deal-alarm")) window.paidFirst ??= document.querySelector(".house-results") !== null;
}).observe(document.body, {childList: true, subtree: true})"""


def deal(page, room, game):
    create_room(page, room, "Ana")
    page.get_by_role("link", name=f"Play: {game}").click()
    button(page, "Ante,").click()
    button(page, r"Deal \d").click()
    expect(button(page, "Deal checked")).to_be_visible()


def test_a_first_round_has_the_players_seed_and_its_export_verifies(room, phone):
    deal(phone, room, "Texas Switch")
    button(phone, "Switch$").click()
    expect(button(phone, "Switch$")).to_be_hidden()
    phone.reload()
    for board, choice in ((0, "Check"), (2, "Check"), (3, "Bet")):
        expect(phone.get_by_role("group", name="Board").get_by_role("img")).to_have_count(board)
        button(phone, choice).click()
    expect(results(phone)).to_be_visible()
    button(phone, "Deal checked").click()
    expect(phone.get_by_role("dialog")).to_contain_text("All 11 cards that you saw came from the sealed deck")
    expect(phone.get_by_role("dialog")).to_contain_text("Your seed shuffled the deck")
    check_accessibility(phone)

    phone.goto(f"{room.public_url}/hands/rounds")
    phone.locator(".past-rounds summary").click()
    expect(button(phone, "Deal checked")).to_be_visible()
    with phone.expect_download() as saved:
        phone.get_by_role("link", name="Export with proofs").click()
    key = phone.evaluate("localStorage.getItem('fullring.seedKey')")
    assert subprocess.run([FULLRING, "verify", "--key", key, saved.value.path()], check=False).returncode == 0


def test_a_house_that_picks_the_dealers_card_is_caught_once_that_card_is_on_show(tmp_path, phone):
    phone.emulate_media(reduced_motion="no-preference")
    with RoomProcess(tmp_path / "room", name=HOST, first=PICKS_THE_DEALERS_CARD) as room:
        deal(phone, room, "Casino Hold")
        phone.evaluate(_WATCH_FOR_ALARM)
        button(phone, "Call").click()
        expect(phone.get_by_role("alert").filter(has_text="Round 1 failed")).to_contain_text("not the one sealed")
        assert phone.evaluate("window.paidFirst") is True
        check_accessibility(phone)
        phone.reload()
        expect(button(phone, "Deal failed its check")).to_be_visible()
