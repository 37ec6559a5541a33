"""Lets an HTTP request send a command down the same path as a socket, and wait for its receipt."""

import asyncio

from msgspec import json

from fullring.accounts import Member
from fullring.game import Refusal
from fullring.protocol.socket import Ack, Refused
from fullring.room import Pump


class Caller:
    def __init__(self, member: Member, pump: Pump) -> None:
        self._pump = pump
        self.player, self.nickname = member.id, member.nickname
        self._receipts = asyncio.Queue[bytes]()

    def send(self, frame: bytes) -> None:
        self._receipts.put_nowait(frame)

    async def acknowledged(self) -> None:
        self._pump.nudge()
        receipt = json.decode(await self._receipts.get(), type=list[Ack | Refused])[0]
        if isinstance(receipt, Refused):
            raise Refusal.of(receipt.code, receipt.params, receipt.field)
