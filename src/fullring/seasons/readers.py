"""How seasons and missions follow finished records."""

from fullring.archive.reader import Reader
from fullring.seasons import deeds, finishes, progress
from fullring.tournament.director import Director

FINISHES = Reader({Director.kind}, finishes.Finish, finishes.study, finishes.keep)
DEEDS = Reader(deeds.KINDS, deeds.Deeds, deeds.study, progress.keep)
