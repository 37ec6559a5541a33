"""The browser's own check of the deal, in an honest room and in rooms that cheat."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HOST, check_accessibility
from tests.browser.playing import ask, button, cards, create_room, group, join, next_actor, sit
from tests.dishonest import DROPS_SEEDS, SWAPS_CARDS
from tests.room_process import RoomProcess

pytestmark = pytest.mark.rule("I4")

_SEED_TAKEN = "() => Object.values(sessionStorage).some((kept) => kept.includes('\"taken\"'))"


def seated_and_seeded(room, desktop, phone):
    """Two players at a paused table, whose seeds the room has taken. Returns what starts the game."""
    create_room(desktop, room, "Ana")
    game = ask(desktop, "POST", "tables", {"name": "Friday", "timing": {"turn_seconds": 120, "pause_ms": 200}})["game"]

    def pause(on):
        ask(desktop, "POST", f"tables/{game}/orders", {"order": {"type": "pause-table", "on": on}})

    pause(True)
    join(phone, ask(desktop, "POST", "invitations", {"game": game})["url"], "Ben")
    desktop.goto(f"{room.public_url}/table/{game}")
    for page in (desktop, phone):
        sit(page, "200")
        page.wait_for_function(_SEED_TAKEN)
    return lambda: pause(False)


def test_an_honest_deal_is_marked_through_a_reload_and_a_kill(room, desktop, phone):
    start = seated_and_seeded(room, desktop, phone)
    phone.reload()
    expect(button(phone, "No deal to check yet")).to_be_visible()
    start()
    expect(button(phone, "Deal checked")).to_be_visible()
    button(next_actor([desktop, phone]), "Call").click()
    expect(button(next_actor([desktop, phone]), "Check")).to_be_enabled()
    room.kill()
    room.start()
    phone.reload()
    button(next_actor([desktop, phone]), "Check").click()
    expect(group(phone, "Board").get_by_role("img")).to_have_count(3)

    button(phone, "Deal checked").click()
    expect(phone.get_by_role("dialog")).to_contain_text("All 5 cards that you saw came from the sealed deck")
    expect(phone.get_by_role("dialog")).to_contain_text("Your seed and one other shuffled the deck")
    check_accessibility(phone)
    assert len(cards(desktop)) == 2


@pytest.mark.parametrize(
    ("cheat", "words"),
    [(SWAPS_CARDS, "A card was not the one sealed in its place"), (DROPS_SEEDS, "took your seed and left it out")],
    ids=["swaps cards", "drops seeds"],
)
def test_a_room_that_cheats_is_caught_even_across_a_reload(cheat, words, tmp_path, desktop, phone):
    with RoomProcess(tmp_path / "room", name=HOST, first=cheat) as room:
        start = seated_and_seeded(room, desktop, phone)
        phone.reload()
        start()
        for page in (desktop, phone):
            expect(page.get_by_role("alert").filter(has_text=re.compile("^Hand 1 failed"))).to_contain_text(words)
            expect(button(page, "Deal failed its check")).to_be_visible()
        check_accessibility(phone)
