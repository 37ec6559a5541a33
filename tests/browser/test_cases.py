"""A report from a hand, and the case that staff then work on."""

import pytest
from playwright.sync_api import expect

from fullring.store import Database
from fullring.store.clock import wall_clock
from tests.browser.devices import check_accessibility
from tests.browser.dialogs import press, shows, submit
from tests.browser.playing import ask, button, create_room, join
from tests.integrity.scenes import dump, file_hands


@pytest.mark.rule("I2", "I5")
def test_a_report_becomes_a_case_whose_hand_staff_see_with_the_players_told(room, desktop, phone, new_page):
    create_room(desktop, room, "Olive")
    link, other = f"{room.public_url}/join/{ask(desktop, 'POST', 'invitations', {})['token']}", new_page()
    for page, nickname in ((phone, "Ann"), (other, "Bob")):
        join(page, link, nickname)
        expect(button(page, "Play against bots")).to_be_visible()
    players = {
        name: ask(page, "GET", "session")["me"]["id"]
        for name, page in (("Bob", other), ("Ann", phone), ("Olive", desktop))
    }
    hand = dump(*players.values(), wall_clock())
    for player, name in zip(reversed(hand.players), players, strict=True):
        player.name = name
    with Database.attach(room.data) as database:
        database.write_now(lambda connection: file_hands(connection, [hand], wall_clock()))

    phone.goto(f"{room.public_url}/hands/friday/{hand.number}")
    button(phone, "Report a player").click()
    phone.get_by_label("Player", exact=True).select_option(label="Bob")
    phone.get_by_label("What happened?").fill("<b>Gave</b> me his chips")
    check_accessibility(phone)
    button(phone, "Send report").click()
    expect(phone.get_by_text("Staff have your report.")).to_be_visible()

    desktop.goto(f"{room.public_url}/staff")
    desktop.get_by_role("link", name="Cases 1").click()
    desktop.get_by_role("link", name="Bob Reported by a player").click()
    expect(desktop.get_by_text("<b>Gave</b> me his chips")).to_be_visible()
    check_accessibility(desktop)
    button(desktop, "See cards").click()
    button(desktop, "Tell them and look").click()
    expect(desktop.get_by_role("img", name="Seven of clubs")).to_be_visible()
    expect(phone.get_by_text("have looked at its cards")).to_be_visible()

    button(desktop, "Back to the case").click()
    button(desktop, "Take back winnings").click()
    submit(desktop, "Take back winnings", Amount="5", Reason="Dumping")
    shows(desktop, "Winnings taken back")
    button(desktop, "Take back winnings").click()
    expect(desktop.get_by_text("already taken back in this case")).to_be_visible()
    press(desktop, "Close")
    button(desktop, "Dismiss").click()
    desktop.get_by_label("Reason").fill("One bad bluff")
    button(desktop.get_by_role("dialog"), "Dismiss").click()
    expect(desktop.get_by_text("Dismissed: One bad bluff")).to_be_visible()
    expect(button(desktop, "See cards")).to_have_count(0)
