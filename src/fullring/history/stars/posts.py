"""From the posts that a hand lists to the forced bets that were owed."""

from fullring.history.record import BadHand, RecordedPost
from fullring.history.stars.notes import Notes
from fullring.history.stars.transcript import Seat, Transcript


def owed_posts(
    said: Transcript, seats: list[Seat], big_blind: int, noted: list[RecordedPost], notes: Notes
) -> list[RecordedPost]:
    """`seats` are by position. `noted` are the blinds that our own notes say were short."""
    listed, left = said.posts, [seat.stack for seat in seats]
    for seat, _, amount in listed:
        left[seat.position] -= amount
    antes = {seat.position: amount for seat, words, amount in listed if words == "ante"}
    # Antes are matched only if all pay alike. One for the table is dead (H7).
    most = max(antes.values(), default=0)
    matched = (
        not notes.dead_antes
        and len(antes) > 1
        and all(antes.get(n) == most or not chips for n, chips in enumerate(left))
    )
    if len(antes) > 1 and not matched and not notes.dead_antes:
        for seat in seats:
            if seat.position not in antes and left[seat.position]:
                raise BadHand(f"{seat.name} posts no ante")
    first = int(len(seats) == 2)
    big = next((post.position for post in noted if post.kind == "big-blind"), None)
    small: int | None = None
    posts: list[RecordedPost] = []
    for seat, words, amount in listed:
        position = seat.position
        if words == "ante":
            kind = "ante" if matched else "dead"
        elif words == "small blind":
            opens = small is None and (big is None or (position == first and position != big))
            extra = (
                "live" if not opens and _counts_toward_a_call(said, seat, amount, left[position], big_blind) else "dead"
            )
            kind, small = ("small-blind", position) if opens else (extra, small)
        elif words in ("big blind", "button blind"):
            big = position if big is None and not notes.no_blinds else big
            kind = "big-blind" if position == big else "live"
            amount = amount if left[position] else max(amount, big_blind)
        elif words == "small & big blinds":
            if amount > big_blind:
                posts.append(RecordedPost(position, "dead", amount - big_blind))
            kind, amount = "live", big_blind
        else:
            kind = words.removesuffix(" blind")
        posts.append(RecordedPost(position, kind, amount))
    if big is None and not notes.no_blinds:
        # A player who is all-in on the ante posts no blind, and the others still call a whole one (H9).
        big = 0 if small is None else (small + 1) % len(seats)
        if not left[big]:
            noted = [RecordedPost(big, "big-blind", big_blind), *noted]
        elif small is not None or not antes:
            raise BadHand("nobody posts the big blind")
    return _with_short_blinds(posts, noted)


def _counts_toward_a_call(said: Transcript, poster: Seat, posted: int, behind: int, big_blind: int) -> bool:
    """An extra small blind is dead at PokerStars. Hands converted from other rooms show by a call that it is live."""
    price = max([big_blind, *(amount for _, words, amount in said.posts if words == "straddle")])
    if sum(seat is poster and words != "ante" for seat, words, _ in said.posts) > 1:
        return False
    for street, seat, kind, amount, _ in said.actions:
        if seat is poster:
            return not street and kind == "call" and posted + amount == price and amount < behind
        price = amount if kind == "raise" else price
    return False


def _with_short_blinds(posts: list[RecordedPost], short: list[RecordedPost]) -> list[RecordedPost]:
    if not short:
        return posts
    owed = {(post.position, post.kind): post for post in posts if post.kind in ("big-blind", "straddle")}
    owed |= {(post.position, post.kind): post for post in short}
    # They come last, as they take what is left of a stack, and rising, as the last one decides who opens.
    others = [post for post in posts if post.kind not in ("big-blind", "straddle")]
    return others + sorted(owed.values(), key=lambda post: post.amount)
