"""A tournament's money as the ledger has it, against what its director says. Each check raises `BrokenInvariant`."""

from collections import Counter

from msgspec import Struct
from sqlalchemy import select

from fullring import ledger
from fullring.game import BrokenInvariant, PlayerId
from fullring.money import HOUSE, escrow, holds
from fullring.simulation.world import World
from fullring.store.schema import postings
from fullring.tournament.cancellation import preview
from fullring.tournament.director import Director
from fullring.tournament.result import Result


class Promise(Struct):
    """What a cancellation's preview showed."""

    prizes: dict[int, int]
    """By entry, with anything that it had won already."""
    house_net: int


def promise(director: Director) -> Promise:
    shown, field = preview(director.venue, director.pool), director.venue.field
    return Promise({it.entry: field[it.entry].won + it.amount for it in shown.payments}, -shown.house_adds)


def check_promise(result: Result, shown: list[Promise]) -> None:
    """An order may be lost and given again, so any of the previews may be the one that was confirmed."""
    paid = {finisher.entry: finisher.prize for finisher in result.finishers}
    if not any(it.prizes.items() <= paid.items() and it.house_net == result.house_net for it in shown):
        raise BrokenInvariant(f"the cancellation paid {paid} and {result.house_net}, not its preview: {shown[-1:]}")


def check_postings(world: World, director: Director, result: Result) -> None:
    """What was paid in, plus what the house added, equals prizes, bounties, refunds and fees."""
    own, paid_in, house_net, out = {escrow(director.id), holds(director.id)}, 0, 0, Counter[str]()
    for row in world.database.read_now(lambda connection: connection.execute(select(postings)).all()):
        leaving = (row.source in own) - (row.target in own)
        if HOUSE in (row.source, row.target):
            house_net += leaving * row.amount
        elif leaving > 0:
            out[row.reason] += row.amount
        elif leaving < 0:
            paid_in += row.amount
    prizes, bounties = sum(it.prize for it in result.finishers), sum(it.bounties for it in result.finishers)
    refunds = paid_in - sum(finisher.paid for finisher in result.finishers)
    found = {
        "money left over": paid_in - out.total() - house_net,
        "the house's share": house_net - result.house_net,
        "bounties": out["bounty"] - bounties,
        "prizes and refunds": out.total() - out["bounty"] - prizes - refunds,
    }
    if not result.cancelled:
        found["refunds"] = out["refund"] + out["boost-refund"] + out["ticket-returned"] - refunds
        found["fees"] = house_net - _due_to_house(director, paid_in - refunds, len(result.finishers))
    if wrong := {name: by for name, by in found.items() if by}:
        raise BrokenInvariant(f"the ledger and the result differ: {wrong}")


def _due_to_house(director: Director, paid_in: int, entries: int) -> int:
    settings, draw = director.venue.settings, director.shown.progress().twister
    if draw:
        return paid_in - sum(draw.multipliers) * settings.buy_in
    return entries * settings.fee - settings.house_share(paid_in - entries * settings.fee)


def check_wallets(world: World, result: Result, had: dict[PlayerId, int]) -> None:
    """Tickets count at their value."""
    net = Counter[PlayerId]()
    for finisher in result.finishers:
        net[finisher.player] += finisher.prize + finisher.bounties - finisher.paid
    for player, before in had.items():
        if world.wallet(player, result.currency) + _in_tickets(world, player) != before + net[player]:
            raise BrokenInvariant(f"the wallet of {player} does not agree with their result")


def _in_tickets(world: World, player: PlayerId) -> int:
    return sum(it.value for it in world.database.read_now(lambda c: ledger.tickets_of(c, player, world.now)))


def check_direct_seats(feeder: Director, target: Director) -> int:
    """Each winner has one in a target that was open throughout. Returns how many there are."""
    satellite = feeder.venue.settings.satellite
    winners = {it.player for it in feeder.venue.field if it.ticket_won and satellite and satellite.direct_seat}
    if winners != (seated := {entry.player for entry in target.venue.field}):
        raise BrokenInvariant(f"{sorted(winners)} won direct seats, and {sorted(seated)} have them")
    return len(seated)
