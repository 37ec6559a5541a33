"""The house's screens: currencies, tickets and the jackpot."""

import pytest
from playwright.sync_api import expect

from fullring import ledger
from fullring.game import ClaimJackpot
from fullring.store import Database
from fullring.store.clock import wall_clock
from tests.browser.devices import check_accessibility
from tests.browser.dialogs import player_id, press, shows, submit
from tests.browser.playing import wallet


@pytest.mark.rule("C14", "A6", "A7")
def test_the_host_adds_a_currency_credits_it_and_gives_free_blinds(room, friends):
    owner, ann = friends
    ann.goto(f"{room.public_url}/account")
    owner.goto(f"{room.public_url}/staff/house")
    press(owner, "Add a currency")
    submit(owner, "Save", Chips_for_1_EUR="1,085")
    expect(owner.get_by_text("Do you mean 1.085 or 1085?")).to_be_visible()
    submit(owner, "Save", Chips_for_1_EUR="1,08")
    shows(owner, "1 EUR = 1.08 chips")
    press(owner, "Debit")
    submit(owner, "Debit the house", Amount="2500", Reason="Less risk")
    shows(owner, "7,500")

    owner.goto(f"{room.public_url}/staff/members/{player_id(ann)}")
    press(owner, "Credit")
    owner.get_by_role("dialog").get_by_label("Currency").select_option("Euro")
    submit(owner, "Credit Ann", Amount="40,5", Reason="Paid in cash")
    press(owner, "Give tickets")
    submit(owner, "Give", Value_of_each="2", How_many="3")
    shows(owner, "2 chips")

    expect(ann.get_by_role("list", name="Tickets")).to_contain_text("3×Free Blind2 chips")
    ann.get_by_label("Currency").select_option("Euro")
    shows(ann, "+40.50")
    assert room.audit().returncode == 0


@pytest.mark.rule("C19", "C20")
def test_the_jackpot_is_seeded_hit_held_and_paid(room, friends):
    owner, ann = friends
    banner = ann.get_by_role("region", name="Bad beat jackpot")
    expect(banner).to_have_count(0)
    owner.goto(f"{room.public_url}/staff/jackpot")
    press(owner, "Cap and review")
    submit(owner, "Save", Cap="3000")
    press(owner, "Seed")
    submit(owner, "Seed the jackpot", Amount="4250.50")
    expect(banner).to_contain_text("3,000")
    owner.goto(room.public_url)

    claim = ClaimJackpot("Friday night", 212, [player_id(ann)], [player_id(owner)], [])
    with Database.attach(room.data) as database:
        database.write_now(lambda connection: ledger.fulfil(connection, "game", claim, "key", wall_clock()))
    shows(ann, "reaches your wallet")
    expect(banner).to_contain_text("1,250.50")
    shows(owner, "Jackpot hit at")
    owner.get_by_role("link", name="Review").click()
    owner.get_by_role("listitem").filter(has_text="Ann").get_by_role("button", name="Hold").click()
    submit(owner, "Hold Ann’s share", Reason="Identity check")
    shows(owner, "Identity check")
    shows(ann, "Staff are holding")
    press(owner, "Pay")
    submit(owner, "Pay Ann’s share", Reason="Passport seen")
    expect(wallet(ann)).to_have_text("3,000")
    press(ann, "How to win")
    expect(ann.get_by_role("dialog")).to_contain_text("Recent hits")
    check_accessibility(ann)
    assert room.audit().returncode == 0
