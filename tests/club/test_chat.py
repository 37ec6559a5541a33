import pytest

from fullring.client import Refusal

pytestmark = pytest.mark.rule("I6")


async def said(table, text):
    try:
        await table.say(text)
    except Refusal as refusal:
        return refusal.code
    return None


async def test_chat_is_one_line_of_plain_text_and_is_kept_for_latecomers(party):
    game = await party.open()
    table = await party.seated(game)
    assert await said(table, "  <b>nice</b>\nhand\u202e 👍 ") is None
    assert [await said(table, text) for text in (" \n", "x" * 301)] == ["chat-empty", "chat-too-long"]
    late = await party.host.watch(game)
    await late.until(lambda: late.chat)
    assert [line.text for line in late.chat.values()] == ["<b>nice</b> hand 👍"]


async def test_chat_is_rate_limited_and_staff_can_mute(party):
    table = await party.seated(await party.open())
    assert [await said(table, "hi") for _ in range(7)] == [None] * 6 + ["too-fast"]
    await party.host.request("PATCH", f"/members/{table.seats[0].player}", {"chat_muted": True})
    assert await said(table, "hi") == "chat-muted"


@pytest.mark.parametrize(("allowed", "code"), [(False, "chat-watchers"), (True, None)])
async def test_watchers_write_during_a_hand_only_where_the_host_allows(party, allowed, code):
    game = await party.open(watchers_chat=allowed)
    rail = await (await party.guest()).watch(game)
    assert await said(rail, "before") is None
    player, _ = await party.seated(game), await party.seated(game)
    await rail.until(lambda: rail.hand)
    assert (await said(rail, "during"), await said(player, "during")) == (code, None)
    assert await said(await party.host.watch(game), "Last hand, please") is None
