"""A room whose deals and clock a test controls, Python clients as the rest of the field, and what players do."""

import asyncio
import re
import threading
from contextlib import suppress

from playwright.sync_api import expect

from fullring.client import Client
from fullring.game import Refusal
from fullring.tournament.commands import Decline
from tests.browser.devices import HOST
from tests.browser.playing import ask, button
from tests.room_process import RoomProcess
from tests.stacked_room import UNPROVED

# Each player always holds the same pair, and no board helps. The clock is ahead by the minutes that a file names.
RIGGED = (
    UNPROVED
    + """
import pathlib, random, secrets, time
from fullring import cards
from fullring.table import dealer

def script(nicknames, deck, real=dealer.Script, **rest):
    ranks = [{"Ana": "A", "Cy": "K", "Di": "Q", "Ed": "J", "Ben": "4"}[nickname] for nickname in nicknames]
    holes = " ".join(rank + suit for suit in "sh" for rank in ranks)
    return real(nicknames=nicknames, deck=cards.parse_cards(holes + " 2c 7d 9h 3s 8c"), **rest)

dealer.Script = script
secrets.randbits = random.Random(0).getrandbits
time.time_ns = lambda real=time.time_ns: real() + int(pathlib.Path("ahead").read_text()) * 60 * 10**9
"""
)

NOTE_THE_BOARD_AT = """(words) => new MutationObserver((_, observer) => {
    if (!document.body.textContent.includes(words)) return;
    window.boardCards = document.querySelectorAll("[aria-label='Board'] [role=img]").length;
    observer.disconnect();
}).observe(document.body, {subtree: true, childList: true, characterData: true})"""


class Field:
    """Players who call every bet, but go all-in with a stack under `shove_under`. They turn down the add-on."""

    def __init__(self, room):
        self.room, self.shove_under, self.playing, self.views = room, 0, [], []
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever)
        self.thread.start()

    def enter(self, link, game, *nicknames):
        for nickname in nicknames:
            asyncio.run_coroutine_threadsafe(self._enter(link, game, nickname), self.loop).result(15)

    def send(self, command_for):
        """Each sends the director what `command_for(progress)` gives."""
        for view in self.views:
            asyncio.run_coroutine_threadsafe(view.do(command_for(view.progress)), self.loop).result(15)

    def close(self):
        ends = asyncio.run_coroutine_threadsafe(self._stop(), self.loop).result(15)
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()
        assert not [end for end in ends if isinstance(end, Exception)]

    async def _stop(self):
        for task in self.playing:
            task.cancel()
        return await asyncio.gather(*self.playing, return_exceptions=True)

    async def _enter(self, link, game, nickname):
        client = Client(self.room.url)
        await client.join(link, nickname, accept_terms=True)
        tournament = await client.tournament(game)
        entry = await tournament.register()
        self.views.append(tournament)
        self.playing.append(asyncio.create_task(self._play(client, tournament, entry)))
        self.playing.append(asyncio.create_task(self._decline_add_on(tournament, entry)))

    async def _play(self, client, tournament, entry):
        async with client:
            async for table, turn in tournament.turns(entry):
                with suppress(Refusal):
                    shoves = turn.max_raise_to and turn.max_raise_to < self.shove_under
                    await (table.raise_to(turn.max_raise_to) if shoves else table.call())
            await asyncio.Event().wait()  # a player who is out still follows the tournament

    async def _decline_add_on(self, tournament, entry):
        with suppress(Refusal):
            await tournament.until(lambda: any(stop.reason == "add-on" for stop in tournament.progress.stops))
            await tournament.do(Decline(entry))


def rigged_room(tmp_path):
    (tmp_path / "ahead").write_text("0")
    return RoomProcess(tmp_path / "room", name=HOST, first=RIGGED)


def put_clock_ahead(room, minutes):
    draft = room.data.with_name("draft")
    draft.write_text(str(minutes))
    draft.replace(room.data.with_name("ahead"))


def open_tournament(host, settings):
    game = ask(host, "POST", "tournaments", settings)["game"]
    return game, ask(host, "POST", "invitations", {})["url"]


def register(page, room, game):
    expect(button(page, "Play against bots")).to_be_visible()
    page.goto(f"{room.public_url}/tournament/{game}/table/{game}-t1")
    button(page, "Register").click()
    expect(page.get_by_text("You are registered.")).to_be_visible()


def order(host, game, kind, **terms):
    ask(host, "POST", f"tournaments/{game}/orders", {"order": {"type": kind, **terms}})


def call_until(sight, *pages):
    for _ in range(600):
        if sight.is_visible():
            return
        for page in pages:
            if page.get_by_role("button", name=re.compile("^(Check|Call)"), disabled=False).is_visible():
                page.keyboard.press("c")
        pages[0].wait_for_timeout(50)
    raise TimeoutError(f"play did not come to {sight}")


def go_all_in(page):
    button(page, "All-in").click()
    button(page, "(Raise|Bet) all-in").click()


def told(page, words):
    return page.locator(".toasts").get_by_text(words)


def result(page):
    return page.get_by_role("region", name="Your result")
