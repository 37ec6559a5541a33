"""A member's limits and data, and staff's sanctions."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.dialogs import player_id, press, shows, submit
from tests.browser.playing import button


@pytest.mark.rule("A4")
def test_a_member_sets_a_limit_takes_a_break_and_leaves(room, friends):
    _, ann = friends
    ann.goto(f"{room.public_url}/account")
    ann.get_by_role("link", name="Limits and your data").click()
    press(ann, "Set: Loss limit for a week")
    submit(ann, "Save limit", The_most_that_you_can_lose="50")
    press(ann, "Change: Loss limit for a week")
    submit(ann, "Save limit", The_most_that_you_can_lose="80")
    shows(ann, "Rises to 80 chips on")
    press(ann, "Set: Time limit for a day")
    submit(ann, "Save limit", Hours="0")
    expect(ann.get_by_text("For no play at all, take a break.")).to_be_visible()
    submit(ann, "Save limit", Hours="1,25", Minutes="15")
    shows(ann, "1 h 30 min")
    press(ann, "Exclude yourself")
    submit(ann, "Exclude yourself")
    press(ann, "End in 24 hours")
    shows(ann, "Self-excluded until")

    with ann.expect_download() as download:
        ann.get_by_role("link", name="Download your data").click()
    with ZipFile(download.value.path()) as archive:
        assert b'"nickname": "Ann"' in archive.read("account.json")
    press(ann, "Close your account")
    ann.get_by_label("I give up my 1,000 chips").check()
    submit(ann, "Close for good", Type_your_nickname_to_confirm="ann")
    expect(ann.get_by_text("Your account is closed.")).to_be_visible()


@pytest.mark.rule("I2")
def test_an_owner_freezes_an_account_and_takes_back_more_than_it_holds(room, friends):
    olive, ann = friends
    olive.goto(f"{room.public_url}/staff/members/{player_id(ann)}")
    press(olive, "Freeze")
    submit(olive, "Freeze", Reason="Odd hands on Friday")
    expect(ann.get_by_text("Account frozen")).to_be_visible()

    press(olive, "Take back winnings")
    olive.get_by_label("Add someone to repay").fill("oli")
    press(olive, "Olive")
    submit(olive, "Take back winnings", Amount="1200", Repay_Olive="300", Reason="Chip dumping")
    shows(olive, "A debt of 200 chips")
    shows(olive, "Losses repaid after a review")
    ann.get_by_role("link", name="Details").click()
    shows(ann, "Chip dumping")
    shows(ann, "A debt of 200 chips")
    ann.get_by_role("link", name="Fullring").click()
    button(ann, "Play against bots").click()
    expect(ann.get_by_text("Your account is frozen while staff look into it.")).to_be_visible()
