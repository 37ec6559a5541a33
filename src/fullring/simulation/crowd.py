"""People of many styles and paces, for trying the detectors. They are a model: no real player was measured."""

from math import exp, log, log2
from random import Random
from typing import Self

from msgspec import Struct, structs

from fullring.game import PlayerId
from fullring.hand import Hand
from fullring.table.seated_hand import CALL, FOLD


class Style(Struct):
    plays: float
    raises: float
    """Both are shares of starting hands."""
    bets: float
    """With a good hand."""
    bluffs: float
    stubborn: float
    """How much weaker a hand than is wise they call with."""
    blur: float
    """How badly they judge a hand."""


STYLES = {
    "rock": (12, Style(0.15, 0.08, 0.55, 0.05, -0.06, 0.04)),
    "solid": (28, Style(0.24, 0.18, 0.75, 0.22, 0.0, 0.04)),
    "loose": (17, Style(0.35, 0.26, 0.8, 0.35, 0.05, 0.06)),
    "timid": (23, Style(0.42, 0.07, 0.4, 0.06, 0.1, 0.09)),
    "calls-anything": (10, Style(0.7, 0.04, 0.25, 0.04, 0.35, 0.15)),
    "maniac": (5, Style(0.65, 0.45, 0.85, 0.55, 0.2, 0.12)),
    "clueless": (5, Style(0.55, 0.2, 0.5, 0.25, 0.15, 0.3)),
}
"""Each with its share of the crowd. The last three are very bad."""


class Tempo(Struct):
    seconds: float
    """For an easy decision."""
    ponders: float
    scatter: float
    distracted: float
    """The share of turns on which they are looking elsewhere."""
    pre_acts: float


TEMPOS = {
    "steady": Tempo(1.6, 0.7, 0.45, 0.03, 0.3),
    "quick": Tempo(0.9, 0.5, 0.35, 0.01, 0.6),
    "slow": Tempo(3.0, 0.8, 0.55, 0.05, 0.0),
    "on-a-phone": Tempo(2.0, 0.6, 0.5, 0.2, 0.2),
    "many-tables": Tempo(1.4, 0.6, 0.5, 0.3, 0.8),
    "even": Tempo(2.5, 0.3, 0.3, 0.03, 0.1),
}


class Person(Struct):
    id: PlayerId
    style_name: str
    style: Style
    tempo_name: str
    tempo: Tempo
    flat: bool = False
    """Takes as long as a person would, but over some other decision."""
    efforts: list[float] = []

    @classmethod
    def drawn(cls, id: PlayerId, chance: Random) -> Self:
        (style,) = chance.choices(list(STYLES), [share for share, _ in STYLES.values()])
        tempo = chance.choice(list(TEMPOS))
        own_style = Style(*(it * chance.uniform(0.8, 1.2) for it in structs.astuple(STYLES[style][1])))
        own_tempo = Tempo(*(it * chance.uniform(0.75, 1.25) for it in structs.astuple(TEMPOS[tempo])))
        return cls(id, style, own_style, tempo, own_tempo)

    def choose(self, hand: Hand, strength: float, pot: int, chance: Random) -> tuple[int, float]:
        """A move, and how far their hand was from calling for another."""
        style, owed, top = self.style, hand.to_call, max(hand.bets)
        felt = strength + chance.gauss(0, style.blur)
        heat = log2(max(1, top / hand.rules.big_blind))
        if not hand.street:
            calls, raises = 1 - style.plays / (1 + heat**2 / 6), 1 - style.raises / (1 + heat**2)
            eager, size = felt > raises, 3 * top
        else:
            calls = 0.3 + 0.7 * owed / (pot + owed) + 0.05 * heat - style.stubborn
            raises = 0.93 if owed else 0.72
            eager = chance.random() < (style.bets if felt > raises else style.bluffs) * (0.5 if owed else 1)
            eager &= not owed or felt > raises or chance.random() < 0.4
            size = 3 * top or round(pot * chance.uniform(0.4, 0.9))
        margin = min(abs(felt - raises), abs(felt - calls) if owed else 1)
        return legal_raise(hand, size) if eager else FOLD if owed and felt < calls else CALL, margin

    def take_time(self, hand: Hand, move: int, margin: float, pot: int, chance: Random) -> int:
        tempo = self.tempo
        if margin > 0.15 and (move == FOLD or not (move or hand.to_call)) and chance.random() < tempo.pre_acts:
            return chance.randint(20, 400)
        effort = exp(-margin / 0.15) + log(pot / hand.rules.big_blind) / 3 + 0.3 * (move > CALL)
        if self.flat:
            self.efforts.append(effort)
            effort = chance.choice(self.efforts)
        seconds = tempo.seconds * exp(tempo.ponders * (effort - 0.3) + chance.gauss(0, tempo.scatter))
        seconds += chance.expovariate(1 / 6) * (chance.random() < tempo.distracted)
        return round(1000 * min(seconds, 40))


def legal_raise(hand: Hand, total: int) -> int:
    least, most = hand.min_raise_to, hand.max_raise_to
    return CALL if least is None or most is None else max(least, min(total, most))
