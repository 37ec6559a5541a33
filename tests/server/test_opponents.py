"""Naming an opponent in a search of hands."""

import pytest

pytestmark = pytest.mark.rule("I5")


async def test_a_part_of_a_nickname_will_do_if_no_other_has_it(hall):
    ann = await hall.guest("Ann")
    for nickname in ("Annabel O'Brien", "Zoë D\N{RIGHT SINGLE QUOTATION MARK}Arcy"):
        await hall.guest(nickname)
    refusals = {
        "ANN": None,
        "annab": None,
        "o\N{RIGHT SINGLE QUOTATION MARK}brien": None,
        "d'arcy": None,
        "an": "several-opponents",
        "%": "no-such-opponent",
    }
    found = {typed: (await ann.get("/api/hands", params={"opponent": typed})).json().get("code") for typed in refusals}
    assert found == refusals
