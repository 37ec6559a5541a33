"""Tokens, bots, the staff log and the API's reference."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.devices import check_accessibility
from tests.browser.playing import button, create_room


@pytest.mark.rule("A1")
def test_what_a_token_does_shows_in_the_staff_log_until_it_is_revoked(room, desktop):
    create_room(desktop, room, "Ana")
    desktop.goto(f"{room.public_url}/staff/api")
    button(desktop, "New token").click()
    desktop.get_by_label("What is it for?").fill("Friday script")
    desktop.get_by_label("Run tables and tournaments").check()
    desktop.get_by_label("It may").select_option(label="Read and change")
    check_accessibility(desktop)
    button(desktop, "Make token").click()
    headers = {"authorization": f"Bearer {desktop.get_by_label('Token', exact=True).input_value()}"}

    def open_table():
        return httpx.post(f"{room.url}/api/tables", json={"name": "<b>Friday</b>"}, headers=headers).status_code

    assert open_table() == 201
    desktop.keyboard.press("Escape")
    button(desktop, "Revoke: Friday script").click()
    expect(desktop.get_by_text("No tokens")).to_be_visible()
    assert open_table() == 401

    desktop.get_by_role("link", name="Staff log").click()
    entries = desktop.locator(".staff-log > li")
    expect(entries).to_have_count(3)
    check_accessibility(desktop)
    desktop.get_by_role("searchbox").fill("cash table")
    expect(entries).to_have_count(1)
    expect(entries).to_contain_text("Opened a cash table")
    expect(entries).to_contain_text("<b>Friday</b>")
    expect(entries).to_contain_text("By Ana, with the token “Friday script”")


def test_the_reference_needs_no_login_and_no_other_host(room, desktop, phone):
    create_room(desktop, room, "Ana")
    phone.goto(f"{room.public_url}/api-docs")
    phone.get_by_role("searchbox").fill("adjust wallet")
    phone.get_by_text("Adjust a wallet").click()
    expect(phone.get_by_text("Owner or Cashier, with the permission move-chips.")).to_be_visible()
    expect(phone.get_by_text('"credit" | "debit"')).to_be_visible()
    check_accessibility(phone)
