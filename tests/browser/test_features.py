"""A cash table's side features, played in Chromium against a real room."""

import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from fullring import evaluate
from tests.browser.devices import check_accessibility
from tests.browser.playing import (
    amount,
    ask,
    button,
    call_down,
    cards,
    create_room,
    figure,
    group,
    join,
    next_actor,
    results,
    sit,
    sit_out_next_hand,
    stack,
)


def post(page, path, **body):
    return ask(page, "POST", path, body)


@pytest.fixture
def start(room, desktop, phone):
    """Seats Ana, the host, and Ben with 200 each at a table with these settings, and returns the table's id."""

    def start_game(timing=None, **settings):
        create_room(desktop, room, "Ana")
        game = post(desktop, "tables", name="Friday", timing={"turn_seconds": 120} | (timing or {}), **settings)["game"]
        join(phone, post(desktop, "invitations", game=game)["url"], "Ben")
        desktop.goto(f"{room.public_url}/table/{game}")
        sit(desktop, "200")
        sit(phone, "200")
        return game

    return start_game


def in_turn(desktop, phone):
    return (desktop, phone) if next_actor([desktop, phone]) is desktop else (phone, desktop)


def go_all_in(desktop, phone):
    """Ben sits out afterwards, so no next hand moves the stacks."""
    sit_out_next_hand(phone)
    first, second = in_turn(desktop, phone)
    holes = {"Ana": cards(desktop), "Ben": cards(phone)}
    button(first, "All-in").click()
    button(first, "Raise all-in").click()
    button(second, "Call all-in").click()
    return holes


def winners(holes, board):
    scores = {name: evaluate("".join(hole + board)) for name, hole in holes.items()}
    return [name for name, score in scores.items() if score == max(scores.values())]


def hand_log(page):
    return page.get_by_role("log", name="Hand log")


def check_both_boards(page, holes, half):
    """Each board's half went to the best hand on it. Returns the boards."""
    told = results(page).get_by_role("listitem")
    expect(told).to_have_count(2)
    texts, boards = told.all_text_contents(), [cards(page, f"Board {number}") for number in (1, 2)]
    for number, (text, board) in enumerate(zip(texts, boards, strict=True), 1):
        takers = winners(holes, board)
        assert len(board) == 5
        assert f"Board {number}:Half pot {half} to {' and '.join(takers)}" in text
        expect(hand_log(page)).to_contain_text(re.compile(rf"{takers[0]} wins [\d.]+ on board {number}"))
    return boards


@pytest.mark.rule("C8", "C10")
def test_an_all_in_is_run_twice_for_one_rake(start, desktop, phone):
    start(run_twice=True, rake={})
    for page, wish in [(desktop, "always"), (phone, "ask")]:
        button(page, "Table options").click()
        page.get_by_label("Run it twice").select_option(wish)
        page.get_by_role("button", name="Close", exact=True).click()
    holes = go_all_in(desktop, phone)

    expect(group(phone, "Run it twice?")).to_be_visible()
    expect(desktop.locator(".dock")).to_contain_text("whether to run it twice")
    expect(phone.locator(".tag-equity")).to_have_count(2)
    button(phone, "Table options").click()
    button(phone.get_by_role("dialog"), "Answer").click()
    button(phone, "Run it twice").click()
    expect(group(desktop, "Board 2")).to_be_visible()
    assert "whether" not in desktop.locator(".dock").inner_text()
    expect(results(desktop)).to_be_visible(timeout=30_000)
    first, second = check_both_boards(desktop, holes, "199.50")
    assert not set(first) & set(second)
    expect(hand_log(desktop)).to_contain_text("Rake 1")
    assert amount(stack(desktop, "Ana")) + amount(stack(desktop, "Ben")) == 399
    assert phone.evaluate("JSON.parse(localStorage['fullring.wishes']).run_twice") == "ask"


@pytest.mark.rule("C11")
def test_a_player_cashes_out_and_the_house_takes_what_their_hand_wins(start, desktop, phone):
    start(cash_out=True)
    post(
        desktop,
        "/house/adjustments",
        id="the-first-float-of-the-house",
        direction="credit",
        amount=100_000,
        reason="Float",
    )
    holes = go_all_in(desktop, phone)

    offers = [button(page, "Cash out") for page in (desktop, phone)]
    declined, taken = (Decimal(re.search(r"[\d.]+", offer.inner_text())[0]) for offer in offers)
    assert Decimal("399.99") <= declined + taken <= 400
    offers[1].click()
    expect(offers[1]).to_be_hidden()
    expect(group(desktop, "Ben")).not_to_contain_text("Cashed out")
    button(desktop, "Play on").click()
    expect(group(desktop, "Ben")).to_contain_text("Cashed out")

    expect(results(desktop)).to_be_visible()
    result, best = results(desktop).text_content(), winners(holes, cards(desktop, "Board"))
    assert f"Pot 400 to {' and '.join(best).replace('Ben', 'the house')}" in result
    assert ("the hand that Ben sold" in result) == ("Ben" in best)
    expect(stack(phone, "Ben")).to_have_text(figure(taken))
    expect(stack(phone, "Ana")).to_have_text(figure(400 / len(best) if "Ana" in best else 0))
    expect(hand_log(desktop)).to_contain_text(f"Ben cashes out for {figure(taken)}")


@pytest.mark.rule("C16")
def test_a_bomb_pot_is_announced_and_played_on_two_boards(start, desktop, phone):
    game = start(bomb_pots={"ante": 500, "boards": 2})
    first, _ = in_turn(desktop, phone)
    post(desktop, f"tables/{game}/orders", order={"type": "call-bomb-pot"})
    expect(phone.locator(".plaque")).to_have_text("Next hand Bomb pot")
    button(first, "Fold").click()

    expect(phone.locator(".total-pot")).to_have_text("Bomb pot 10")
    assert [len(cards(phone, f"Board {number}")) for number in (1, 2)] == [3, 3]
    expect(phone.locator(".own-hand")).to_contain_text(re.compile("Board 1:.+Board 2:.+"))
    expect(hand_log(desktop)).to_contain_text(re.compile("Hand 2 · Bomb pot.*Flop, board 1.*Flop, board 2"))
    holes = {"Ana": cards(desktop), "Ben": cards(phone)}
    check_accessibility(phone)
    sit_out_next_hand(phone)
    call_down([desktop, phone])
    check_both_boards(desktop, holes, "5")


@pytest.mark.rule("C7", "C16")
def test_time_is_called_a_rabbit_is_hunted_and_the_host_pauses(start, desktop, phone):
    game = start(timing={"called_seconds": 60, "pause_ms": 5000})
    first, second = in_turn(desktop, phone)
    expect(first.locator(".clock-ring")).to_have_count(0)
    expect(button(first, "Call time")).to_be_hidden()
    button(first, "Table options").click()
    expect(first.get_by_label("Top up to")).to_be_visible()
    expect(first.get_by_label("Start my time bank")).to_have_count(0)
    button(first.get_by_role("dialog"), "Play").click()
    button(second, "Call time").click()
    expect(first.locator(".clock-ring")).to_have_count(1)

    post(desktop, f"tables/{game}/orders", order={"type": "pause-table", "on": True})
    button(first, "Fold").click()
    button(first, "Rabbit hunt").click()
    expect(group(second, "Rabbit cards, not part of the hand").get_by_role("img")).to_have_count(5)
    expect(phone.get_by_text("Paused by the host")).to_be_visible()
