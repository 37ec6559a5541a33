"""The lists on a wall screen, and a player who joins one from a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import check_accessibility
from tests.browser.playing import ask, button, create_room, join

WALL = {"viewport": {"width": 1920, "height": 1080}}


@pytest.mark.rule("L1", "L12")
def test_a_player_joins_a_list_from_a_phone_and_the_wall_shows_it(room, desktop, phone, new_page):
    create_room(desktop, room, "Ana")
    al = ask(desktop, "POST", "floor/guests", {"name": "Big Al"})
    orders = [
        {"type": "open-game", "settings": {"name": "Friday"}},
        {"type": "open-live-table", "game": 1},
        {"type": "join-list", "game": 1, "guest": al},
    ]
    for number, order in enumerate(orders):
        ask(desktop, "POST", "floor/orders", {"id": f"order-{number}", "order": order})
    link, wall = ask(desktop, "POST", "wall-links", {}), new_page(WALL)
    wall.goto(link["url"])
    expect(wall.get_by_role("heading", name="1 waiting")).to_be_visible()

    join(phone, ask(desktop, "POST", "invitations", {})["url"], "Ben")
    button(phone, "Join the list: Friday").click()
    expect(phone.get_by_text("You are 2nd of 2.")).to_be_visible()
    expect(wall.locator(".wall-names bdi")).to_have_text(["Big Al", "Ben"])
    check_accessibility(wall)
    check_accessibility(phone)
    button(phone, "Leave the list").click()
    expect(wall.locator(".wall-names bdi")).to_have_text(["Big Al"])
    button(phone, "Conduct rules").click()
    expect(phone.get_by_text("Protect your own hand")).to_be_visible()

    ask(desktop, "DELETE", f"wall-links/{link['id']}")
    expect(wall.get_by_role("alert")).to_contain_text("This link does not work")
    expect(wall.get_by_text("Big Al")).to_be_hidden()
