"""Bot accounts (I3). An account is one for life, so its id says so, in every view and record that has the id."""

from fullring.game.messages import PlayerId
from fullring.game.refusal import Refusal

API_BOT = "api-"
"""A person's id has only letters and digits, and a house bot's starts with `bot-`."""


def is_api_bot(player: PlayerId) -> bool:
    return player.startswith(API_BOT)


def check_bot_welcome(player: PlayerId, allowed: bool) -> None:
    if is_api_bot(player) and not allowed:
        raise Refusal("no-api-bots")
