"""The host's screen for the house games, and a player's past rounds."""

import pytest
from playwright.sync_api import expect

from fullring.archive.rounds import PAGE
from fullring.housegames.round import game_of
from fullring.housegames.settings import DEFAULT_RULES
from tests.browser.devices import check_accessibility
from tests.browser.playing import ask, button, create_room

# Texas Switch over the member's own socket: a switch and every bet, round after round.
PLAY = """([game, rounds]) => new Promise((resolve, reject) => {
    const socket = new WebSocket(`ws://${location.host}/ws`), parts = {};
    let sent = 0;
    const send = (command) => socket.send(JSON.stringify({type: "do", id: `c${sent++}`, game, command}));
    socket.onopen = () => socket.send(JSON.stringify({type: "watch", game}));
    socket.onmessage = ({data}) => JSON.parse(data).forEach((news) => {
        for (const part of [news.parts, news.public, news.private].flat()) if (part) parts[part.type] = part;
        if (news.type === "refused") reject(new Error(news.code));
        if (news.type !== "snapshot" && news.type !== "ack") return;
        const {decision} = parts["own-box"], round = parts["house-felt"].next_round;
        if (decision) send({type: "choose", turn: decision.turn, choice: decision.options.at(-1).choice});
        else if (round <= rounds) send({type: "place-bets", round, ante: 10, switch: 10, side: 20});
        else resolve(parts["house-felt"].round.boxes[0].results);
    });
})"""


@pytest.mark.rule("G1", "G2")
def test_the_host_funds_and_edits_a_game_and_finds_their_rounds(room, phone):
    page = phone
    create_room(page, room, "Olive")
    ask(
        page,
        "POST",
        "house/adjustments",
        {"id": "less", "direction": "debit", "amount": 9_000_000, "reason": "Less risk"},
    )
    page.goto(f"{room.public_url}/staff/house-games")
    holdem, switch = (page.get_by_role("region", name=name) for name in ("Casino Hold’em", "Texas Switch"))
    for sheet, rules in zip((holdem, switch), DEFAULT_RULES.values(), strict=True):
        win = game_of(rules.pays).largest_win
        expect(sheet).to_contain_text(f"Largest win in one round{win(rules.most, rules.most) // 100:,}")
        expect(sheet).to_contain_text(f"Largest ante covered now{1_000_000 // win(1, 0) / 100:.2f}")
    expect(holdem).to_contain_text("2.16%")
    check_accessibility(page)
    button(holdem, "Add to the house").click()
    page.get_by_label("Reason").fill("Cover")
    button(page, "Credit the house").click()
    expect(holdem).to_contain_text("Largest ante covered now100The same, with an equal side bet100")

    page.get_by_role("link", name="Edit Casino").click()
    page.get_by_label("Aces to a straight").fill("30")
    expect(page.get_by_text("No hand may pay more than a better one.")).to_be_visible()
    page.get_by_label("Aces to a straight").fill("9")
    page.get_by_label("Open for play").uncheck()
    expect(page.get_by_text("the house will lose money")).to_be_visible()
    button(page, "Save").click()
    expect(page.get_by_text("Confirm that you want them")).to_be_visible()
    check_accessibility(page)
    page.get_by_label("Give the player the edge").check()
    button(page, "Save").click()
    expect(holdem).to_contain_text("Aces to a straight9")
    page.get_by_role("link", name="Edit Casino").click()
    button(page, "Back to the defaults").click()
    expect(page.get_by_role("dialog")).to_contain_text("6.40%")
    button(page, "Restore the defaults").click()
    expect(holdem).to_contain_text("Aces to a straight7")
    expect(holdem).to_contain_text("Closed")

    table = ask(page, "POST", "house-games/play", {"game": "texas-switch"})["game"]
    results = page.evaluate(PLAY, [table, PAGE + 1])
    page.goto(f"{room.public_url}/account")
    expect(page.get_by_text("Bet or set aside").first).to_be_visible()
    page.get_by_role("tab", name="House games").click()
    rounds = page.locator("details")
    expect(rounds).to_have_count(PAGE)
    button(page, "Show older rounds").click()
    expect(rounds).to_have_count(PAGE + 1)
    expect(button(page, "Show older rounds")).to_have_count(0)
    rounds.first.locator("summary").click()
    expect(rounds.first.locator("dt")).to_have_text(["You", "Dealer", "Board", "Switched away"])
    expect(rounds.first.locator("dd").get_by_role("img")).to_have_count(11)
    expect(rounds.first.get_by_role("listitem")).to_have_count(len(results))
    expect(rounds.first).to_contain_text("Switch 0.10Spent on two new cards")
    check_accessibility(page)
