"""A live tournament of twenty, run from a tablet, in Chromium."""

import re
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.devices import check_accessibility
from tests.browser.playing import ask, button, create_room, join
from tests.browser.tournaments import put_clock_ahead, rigged_room

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "timezone_id": "UTC"}
WALK_INS = "Bea Cal Dot Eli Fay Gus Hal Ida Jo Kit Lou Max Nia Oz Pia Quin Rex Sol"


@pytest.fixture
def room(tmp_path):
    room = rigged_room(tmp_path)
    room.ahead = -datetime.now(UTC).minute % 60  # to the hour, far from the break at :55
    put_clock_ahead(room, room.ahead)
    with room:
        yield room


class Desk:
    def __init__(self, page, game):
        self.page, self.path = page, f"tournaments/{game}/desk"

    def order(self, kind, **terms):
        ask(self.page, "POST", self.path, {"id": uuid4().hex, "order": {"type": kind, **terms}})

    def seated(self, table=None):
        """Ben, who plays from a phone and lasts, comes last."""
        entries = [it for it in ask(self.page, "GET", self.path)["entries"] if it["spot"]]
        return sorted(
            (it for it in entries if table in (None, it["spot"]["table"])), key=lambda it: it["nickname"] == "Ben"
        )

    def play_down_to(self, left):
        for entry in self.seated()[:-left]:
            self.order("knock-out", out=[[entry["id"]]])

    def tap(self, *entries):
        for entry in entries:
            button(self.page, rf"\d+ ?{entry['nickname']}\b").click()

    def call(self, title):
        return self.page.get_by_role("region", name=title)

    def submit(self, words):
        button(self.page.get_by_role("dialog"), words).click()
        expect(self.page.get_by_role("dialog")).to_be_hidden()


def open_desk(page, room):
    create_room(page, room, "Ana")
    button(page, "New tournament").click()
    page.get_by_role("checkbox", name="Live").check()
    page.get_by_role("radio", name="Rebuy").check()
    button(page, "Create tournament").click()
    link = page.get_by_role("dialog").get_by_role("textbox", name="Link")
    expect(link).to_have_value(re.compile("/join/"))
    invitation = link.input_value()
    button(page, "Close").click()
    page.get_by_role("link", name="Open the desk").click()
    return page.url.rsplit("/", 1)[1], invitation


def seconds(timer):
    minutes, rest = timer.inner_text().split(":")
    return int(minutes) * 60 + int(rest)


@pytest.mark.rule("L13")
def test_twenty_play_from_the_draw_to_the_prizes_and_the_wall_clock_survives_a_restart(room, new_page, phone):
    page, wall = new_page(TABLET), new_page()
    game, invitation = open_desk(page, room)
    desk = Desk(page, game)
    join(phone, invitation, "Ben")
    button(phone, "Register").click()
    expect(phone.get_by_text("Your seat will show here after the draw.")).to_be_visible()
    for name in WALK_INS.split():
        desk.order("enter-player", player=ask(page, "POST", "floor/guests", {"name": name})["player"])
    button(page, "Enter a player").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Tam")
    button(page, "New walk-in").click()
    expect(page.get_by_text("Tam is in, paid in cash.")).to_be_visible()
    check_accessibility(page)
    button(page, "Close").click()

    button(page, "Draw the seats").click()
    desk.submit("Draw for 20 players")
    button(page, "Start the clock").click()
    spot = desk.seated()[-1]["spot"]
    expect(phone.get_by_text(f"table {spot['table']}, seat {spot['seat'] + 1}")).to_be_visible()
    assert phone.url.endswith(game)
    check_accessibility(phone)
    desk.tap(desk.seated()[0])
    button(page, "Rebuy").click()
    desk.submit("Sell")
    expect(page.get_by_text("1 rebuy")).to_be_visible()

    # Two out in one hand break the third table. It was a mistake, and everyone sits as before.
    before = desk.seated()
    desk.tap(*desk.seated(1)[:2])
    button(page, "Knock out").click()
    button(page, "Had the same").click()
    expect(page.get_by_text("Tied 19th")).to_have_count(2)
    check_accessibility(page)
    desk.submit("Knock out")
    expect(desk.call("New seats to announce").get_by_text("from table 3")).to_have_count(6)
    desk.tap(desk.seated()[0])
    check_accessibility(page)
    button(page, "Choose nobody").click()
    button(page, "Undo").click()
    expect(desk.call("Table 3")).to_be_visible()
    assert desk.seated() == before

    desk.play_down_to(18)
    desk.order("knock-out", out=[[entry["id"]] for entry in desk.seated(1)[:4]])
    expect(page.get_by_text("14 of 20")).to_be_visible()
    expect(desk.call("Move a player")).to_contain_text("Table 2 gives one to table 1")
    button(page, "Announced").click()
    desk.tap(mover := desk.seated(2)[0])
    button(page, "Move to table 1").click()
    desk.submit("Move")
    expect(desk.call("Table 1")).to_contain_text(mover["nickname"])

    # The room is down for two minutes, in which the real game goes on.
    shared = ask(page, "POST", "wall-links", {"name": "Bar", "tournament": game})
    wall.goto(shared["url"])
    expect(wall.get_by_role("heading", name="Level 1")).to_be_visible()
    left = seconds(wall.get_by_role("timer"))
    room.kill()
    put_clock_ahead(room, room.ahead + 2)
    room.start()
    for screen in (wall, page):
        screen.reload()
    expect(wall.get_by_role("heading", name="Level 1")).to_be_visible()
    assert left - 180 < seconds(wall.get_by_role("timer")) <= left - 120
    expect(wall.get_by_text("14 of 20")).to_be_visible()

    level = {"type": "set-level", "level": 9}
    ask(page, "POST", f"tournaments/{game}/orders", {"order": level})
    button(page, "End add-ons").click()
    desk.play_down_to(3)
    desk.tap(third := desk.seated()[0])
    button(page, "Knock out").click()
    expect(desk.call("Cash to hand over")).to_contain_text(third["nickname"])

    page.get_by_role("tab", name="Count and deal").click()
    rival, chips = desk.seated()[0], ask(page, "GET", f"tournaments/{game}")["progress"]["chips"]
    page.get_by_label("Ben", exact=True).fill(f"{chips - 50_000:,}")
    page.get_by_label(rival["nickname"], exact=True).fill("5000")
    button(page, "Save the count").click()
    expect(page.get_by_role("alert")).to_contain_text("must add up")
    check_accessibility(page)
    page.get_by_label(rival["nickname"], exact=True).fill("50000")
    button(page, "Save the count").click()
    button(page, "Work out a deal").click()
    button(page, "All accept").click()

    button(desk.call("Cash to hand over").get_by_role("listitem").filter(has_text=rival["nickname"]), "Pay").click()
    expect(page.get_by_role("row").filter(has_text=rival["nickname"])).to_contain_text("Cash, handed over")
    expect(page.get_by_role("row").filter(has_text="Ben")).to_contain_text("Into their wallet")
    check_accessibility(page)
    expect(phone.get_by_text("Your place: 1st of 20")).to_be_visible()
    assert sum(row["amount"] for row in ask(page, "GET", desk.path)["payouts"]) == 21 * 1000
    assert room.audit().returncode == 0
