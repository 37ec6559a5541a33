"""When tallies are worth a case (I1, I3). A player is compared with their own play against everyone else."""

from collections.abc import Iterator
from math import exp, lgamma, log, sqrt

from msgspec import Struct

from fullring.game import PlayerId
from fullring.integrity.dossier import HOURS, Dossier, Hand, Incident, Rival
from fullring.integrity.observation import Oddity
from fullring.protocol.api_cases import Suspicion


class Finding(Struct):
    kind: Suspicion
    player: PlayerId
    other: PlayerId | None
    figures: dict[str, int]
    hands: list[Hand]


class Bar(Struct):
    """What a run of incidents with one opponent must reach."""

    kind: Suspicion
    oddity: Oddity
    surprise: float
    """Minus the logarithm of its chance."""
    incidents: int
    big_blinds: int = 0
    across_rates: bool = False


BARS = (
    Bar("chip-flow", "loss", 9, 4, 90),
    Bar("chip-flow", "gift", 11.5, 4, 90),
    Bar("chip-flow", "surrender", 9.5, 4, 90),
    Bar("exchange-flow", "gift", 7, 2, 90, across_rates=True),
    Bar("strong-folds", "fold", 11, 4),
    Bar("squeezes", "squeeze", 10, 5),
)
SLACK = 2
"""Styles make one opponent this many times likelier than another to gain from a player's honest mistakes."""
PRIOR_DEEDS, PRIOR_HANDS = 1, 50
"""A newcomer is taken to be a loose player."""

SOFT_SHARE = 0.8
SOFT_ODDS = 6.7
"""The logarithm of how much likelier the pots must be from a pair who check that share down."""
PRIOR_BETS, PRIOR_CHANCES = (0.05, 0.15, 0.35), 8
"""And a timid one."""

LEAST_THOUGHTS = 600
HUMAN_LINK, FLAT_LINK = 0.15, 0.08
"""Correlations of time with hardness: one that must be ruled out, and the most that is called flat."""
LEAST_BETS, INSTANT_SHARE = 40, 0.8
HOURS_ON_END, HOURS_OF_TWO_DAYS = 24, 42


def runs(player: PlayerId, dossier: Dossier) -> Iterator[Finding]:
    """Gifts, folds and squeezes that go to one opponent more often than chance allows."""
    for bar in BARS:
        by_other: dict[PlayerId, list[Incident]] = {}
        for incident in dossier.incidents_of(bar.oddity):
            if incident.deed.across_rates or not bar.across_rates:
                by_other.setdefault(incident.deed.other, []).append(incident)
        for other, its in by_other.items():
            if len(its) < bar.incidents:
                continue
            spans = (its[a:b] for a in range(len(its)) for b in range(a + bar.incidents, len(its) + 1))
            large = [run for run in spans if sum(it.deed.big_blinds for it in run) >= bar.big_blinds]
            run = max(large, key=lambda run: _surprise(bar, run, dossier), default=None)
            if run and _surprise(bar, run, dossier) >= bar.surprise:
                figures = {
                    "count": len(run),
                    "span": run[-1].clock - run[0].clock + 1,
                    "big_blinds": sum(it.deed.big_blinds for it in run),
                    "others": dossier.deeds[bar.oddity] - len(run),
                    "hands": dossier.hands,
                    "odd_cards": int(bar.oddity == "loss"),
                }
                yield Finding(bar.kind, player, other, figures, [it.hand for it in run])


def _surprise(bar: Bar, run: list[Incident], dossier: Dossier) -> float:
    """How unlikely it is that so many of all such deeds fall in so few hands, and on one of the opponents there."""
    total, count = dossier.deeds[bar.oddity] + PRIOR_DEEDS, len(run)
    span, opponents = run[-1].clock - run[0].clock + 1, sum(it.opponents for it in run) / count
    share = span * min(1, SLACK / opponents) / (dossier.hands + PRIOR_HANDS)
    if count <= total * share:
        return 0
    ways = lgamma(total + 1) - lgamma(count + 1) - lgamma(total - count + 1)
    # Anyone may lose several large pots to one opponent, but not with both playing cards that they would throw away.
    strays = sum(it.stray for it in run) if bar.kind == "chip-flow" else 0
    return strays - ways - count * log(share) - (total - count) * log(1 - share)


def soft_play(player: PlayerId, own: Dossier, other: PlayerId, theirs: Dossier) -> Iterator[Finding]:
    sides = ((own, own.rival(other)), (theirs, theirs.rival(player)))
    pair = min((rival for _, rival in sides), key=lambda rival: rival.pots)
    if not all(rival.checked_down for _, rival in sides):
        return
    usual = exp(sum(_checking(dossier, rival) for dossier, rival in sides))
    fought = pair.pots - pair.checked_down
    odds = pair.checked_down * log(SOFT_SHARE / usual + 1 - SOFT_SHARE) + fought * log(1 - SOFT_SHARE)
    if odds >= SOFT_ODDS:
        figures = {"count": pair.checked_down, "pots": pair.pots, "usual": max(1, round(100 * usual))}
        yield Finding("soft-play", min(player, other), max(player, other), figures, pair.hands)


def _checking(dossier: Dossier, rival: Rival) -> float:
    """The logarithm of the chance that they would check such hands down against anyone else, for one pot."""
    total = 0.0
    for grade, checks in enumerate(rival.checks):
        bets = dossier.openings.bets[grade] - rival.openings.bets[grade] + PRIOR_BETS[grade] * PRIOR_CHANCES
        chances = dossier.openings.chances[grade] - rival.openings.chances[grade] + PRIOR_CHANCES
        total += checks * log(max(0.05, 1 - bets / chances))
    return total / rival.checked_down


def inhuman(player: PlayerId, dossier: Dossier, latest: Hand) -> Iterator[Finding]:
    pace = dossier.pace
    n, x, y, xx, yy, xy = pace.sums
    if n >= LEAST_THOUGHTS:
        link = (n * xy - x * y) / sqrt(max(1, (n * xx - x * x) * (n * yy - y * y)))
        if link < min(FLAT_LINK, HUMAN_LINK - 2.8 / sqrt(n)):
            figures = {"count": round(n), "link": round(100 * link), "ms": round(1000 * exp(y / n))}
            yield Finding("flat-timing", player, None, figures, [latest])
    if pace.bets >= LEAST_BETS and pace.instant >= INSTANT_SHARE * pace.bets:
        yield Finding("instant-bets", player, None, {"count": pace.instant, "bets": pace.bets}, [latest])
    on_end = (~dossier.hours & dossier.hours + 1).bit_length() - 1
    if on_end >= HOURS_ON_END or dossier.hours.bit_count() >= HOURS_OF_TWO_DAYS:
        figures = {"count": dossier.hours.bit_count(), "span": HOURS, "on_end": on_end}
        yield Finding("endurance", player, None, figures, [latest])
