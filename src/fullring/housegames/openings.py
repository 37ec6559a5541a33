"""The proof that goes with a round's cards (I4). A viewer gets the salts of the cards that they see, and no others."""

from collections.abc import Sequence

from fullring.game import Part, PlayerId
from fullring.housegames.round import BOARD, DEALER, Round, cards_needed
from fullring.housegames.stools import SHARED_SEATS
from fullring.housegames.views import RoundView
from fullring.proof import BadProof, Proof, check_places
from fullring.proof.deck import FULL_DECK
from fullring.table.openings import seals_of
from fullring.table.views import CardText, OwnSalts, Salts, Sealed


def cards_seen(
    round: RoundView, viewer: PlayerId | None, cards: Sequence[CardText] = (), discards: Sequence[CardText] = ()
) -> list[tuple[int, CardText]]:
    """Each with the place that it must have come from. `cards` and `discards` are the viewer's own."""
    seen = {*enumerate(round.dealer), *enumerate(round.board, DEALER)}
    for box in round.boxes:
        first = cards_needed(box.seat)
        held = first + 2 * ("switch" in box.choices)
        seen |= {*enumerate(box.cards, held)}
        if box.player == viewer:
            seen |= {*enumerate(cards, held), *enumerate(discards, first)}
    return sorted(seen)


def check_round(proof: Proof, round: RoundView, seen: list[tuple[int, CardText]]) -> None:
    """Raises `BadProof` unless each card is the one that the commitment and the seeds put in its place."""
    seats = [box.seat for box in round.boxes]
    if proof.path:
        raise BadProof("other-deck", "the room chose among several decks")
    if seats != [seat for seat in dict.fromkeys(seats) if 0 <= seat < SHARED_SEATS]:
        raise BadProof("malformed", "the players are not in seats of their own")
    showdown = round.over and any("fold" not in box.choices for box in round.boxes)
    if showdown and (len(round.dealer), len(round.board)) != (DEALER, BOARD):
        raise BadProof("malformed", "the showdown lacks the dealer's cards or the whole board")
    check_places(proof, FULL_DECK, len(seats), seen)


def sealed(round: Round | None) -> list[Sealed]:
    return [seals_of(round.number, round.sealed)] if round and round.sealed else []


def salts(round: Round | None, view: RoundView | None) -> list[Part]:
    """`view` is what everyone is told of it."""
    if not (round and round.sealed and view and (seen := cards_seen(view, None))):
        return []
    return [Salts(round.number, round.sealed.salts(place for place, _ in seen))]


def own_salts(round: Round | None, viewer: PlayerId | None) -> list[Part]:
    if not (round and round.sealed and (punt := round.punt_of(viewer))):
        return []
    first = cards_needed(punt.seat)
    return [OwnSalts(round.number, round.sealed.salts(range(first, first + 2 + len(round.discards(punt)))))]
