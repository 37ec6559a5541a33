"""PHH's codes for games: a letter for the limit, then the variant.

The standard has NT, FT, NS, PO and FO/8. The other thirteen follow its pattern, and other programs will refuse them.
"""

LIMITS = {"N": "no-limit", "P": "pot-limit", "F": "fixed-limit"}
VARIANTS = {
    "T": "holdem",
    "S": "six-plus",
    "O": "omaha",
    "O/8": "omaha-hi-lo",
    "O5": "omaha-5",
    "O5/8": "omaha-5-hi-lo",
}
GAMES = {a + b: (variant, limit) for a, limit in LIMITS.items() for b, variant in VARIANTS.items()}
CODES = {game: code for code, game in GAMES.items()}

UNSUPPORTED = {
    "F7S": "seven-card stud",
    "F7S/8": "seven-card stud hi-lo",
    "FR": "razz",
    "N2L1D": "deuce-to-seven single draw",
    "F2L3D": "deuce-to-seven triple draw",
    "FB": "badugi",
}
