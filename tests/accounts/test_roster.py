import pytest

from fullring.accounts import roster
from fullring.game import Refusal
from fullring.protocol.api_staff import MemberChange


@pytest.mark.rule("A3")
def test_a_player_renames_once_in_six_months_and_staff_at_any_time(run, owner, guest):
    ann = guest("Ann")
    run(roster.rename_self, ann.id, " Ann ", 1)  # no change, so it costs nothing
    run(roster.rename_self, ann.id, "Annie", 10)
    with pytest.raises(Refusal, match=f"rename-too-soon at={10 + roster.RENAME_WAIT}"):
        run(roster.rename_self, ann.id, "Anna", 9 + roster.RENAME_WAIT)
    assert run(roster.change_member, owner, ann.id, MemberChange(nickname="ANNIE"), 11).nickname == "ANNIE"
    assert run(roster.rename_self, ann.id, "Anna", 10 + roster.RENAME_WAIT).nickname == "Anna"
    assert guest("Ann").id != ann.id


@pytest.mark.rule("A1")
def test_only_an_owner_changes_roles_or_an_owner_and_one_always_remains(run, owner, guest):
    flo, ann = guest("Flo"), guest("Ann")
    run(roster.change_member, owner, flo.id, MemberChange(role="floor"), 0)
    for author, member, change, code in [
        (flo, flo, MemberChange(role="owner"), "forbidden"),
        (flo, ann, MemberChange(role="cashier"), "forbidden"),
        (flo, owner, MemberChange(chat_muted=True), "forbidden"),
        (ann, ann, MemberChange(groups=["Friday"]), "forbidden"),
        (owner, owner, MemberChange(role="player"), "own-role"),
    ]:
        with pytest.raises(Refusal, match=code):
            run(roster.change_member, author, member.id, change, 0)
    assert run(roster.change_member, flo, ann.id, MemberChange(chat_muted=True), 0).chat_muted


@pytest.mark.rule("C1")
def test_a_group_keeps_its_first_spelling(run, owner, guest):
    run(roster.change_member, owner, owner.id, MemberChange(groups=["Friday Night"]), 0)
    typed = MemberChange(groups=[" friday  NIGHT", "", "Big game", "big GAME"])
    assert run(roster.change_member, owner, guest("Ann").id, typed, 0).groups == ("Big game", "Friday Night")


def test_search_is_plain_text_and_pages_cover_everyone(run, guest):
    names = [guest(f"Guest {number:02}").nickname for number in range(30)]
    guest("100%")
    pages = [run(roster.member_page, " GUEST", page, 0) for page in range(3)]
    assert [row.nickname for page in pages for row in page.members] == names
    assert [run(roster.member_page, text, 0, 0).total for text in ("%", "_", "")] == [1, 0, 32]
