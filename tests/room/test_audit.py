import pytest
from sqlalchemy import text

from fullring.cash.commands import Leave, Sit
from fullring.game import BrokenInvariant
from tests.cardroom import Cardroom


@pytest.mark.rule("A5")
@pytest.mark.parametrize(
    ("change", "finding"),
    [
        ("UPDATE postings SET amount = amount + 1 WHERE id = 1", "postings add up"),
        ("UPDATE postings SET amount = amount - 1 WHERE reason = 'cash-out'", "postings add up"),
        ("UPDATE postings SET target = 'wallet:B' WHERE id = 1", "postings add up"),
        ("DELETE FROM postings WHERE id = 2", "postings add up"),
        ("UPDATE accounts SET balance = balance + 1 WHERE name = 'wallet:A'", "wallet:A shows"),
        ("UPDATE accounts SET balance = 0 WHERE name = 'mint'", "mint shows"),
        ("UPDATE games SET open = 0", "its game holds 0.00"),
        ("""UPDATE games SET checkpoint = replace(checkpoint, '"stack":1000', '"stack":1001')""", "its game holds"),
        ("UPDATE requests SET answer = replace(answer, '500', '501')", "its game holds 5.01"),
        ("""UPDATE records SET body = replace(body, '"net":5', '"net":6')""", "Hand 1 "),
    ],
)
def test_the_audit_finds_one_altered_amount(change, finding):
    room = Cardroom("ABC")
    room.deal()
    room.finish()
    room.do(room.positions[1], Leave())
    room.world.credit("D", 500)
    room.world.room.submit(room.game, Sit(500), room.connect("D"), "held")
    room.world.write(room.world.room.seal())
    room.world.check_books()
    room.world.database.write_now(lambda connection: connection.execute(text(change.replace(":", r"\:"))))
    with pytest.raises(BrokenInvariant, match=finding):
        room.world.check_books()
