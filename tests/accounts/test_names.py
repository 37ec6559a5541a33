import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fullring.accounts.names import clean_nickname, name_key
from fullring.game import Refusal

pytestmark = pytest.mark.rule("A3")


@pytest.mark.parametrize(
    "name",
    ["Al", "x" * 20, "O'Brien, Jr.", "<b>hi</b>", "李明", "Zoë", "علی\u200cپور", "प्रिया", "👩\u200d🚀 Sam", "🩷🩷"],
)
def test_any_script_and_punctuation_is_kept(name):
    assert clean_nickname(name) == name


def test_stray_spaces_and_unicode_form_are_tidied():
    assert clean_nickname(" Zoe\u0308\u00a0\t B \n") == "Zoë B"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "text-length"),
        ("A", "text-length"),
        ("  A  ", "text-length"),
        ("x" * 21, "text-length"),
        ("\u3164\u3164\u3164", "text-length"),
        ("ab" + "\u200d" * 100, "text-length"),
        ("Ann\x00", "text-unprintable"),
        ("Ann\u202e", "text-unprintable"),
        ("An\u200bn", "text-unprintable"),
        ("\x1b[31mAnn", "text-unprintable"),
    ],
)
def test_refused(name, code):
    with pytest.raises(Refusal) as refused:
        clean_nickname(name)
    assert (refused.value.code, refused.value.field) == (code, "nickname")


@pytest.mark.parametrize(
    ("first", "second"),
    [("Ann", "aNN"), ("Zoë", "ZOE\u0308"), ("Straße", "STRASSE"), ("Ann", "\uff21nn"), ("Ann", "A\u200dnn\ufe0f")],
)
def test_a_nickname_is_taken_in_every_spelling(guest, first, second):
    guest(first)
    with pytest.raises(Refusal, match="nickname-taken"):
        guest(second)


def test_an_accent_makes_another_nickname(guest):
    assert guest("Zoe").id != guest("Zoë").id


@settings(derandomize=True, max_examples=300)
@given(st.text(st.characters(categories=("L", "M", "N", "P", "S", "Zs")), max_size=12))
def test_the_key_ignores_form_and_spaces(name):
    forms = {name_key(f" {unicodedata.normalize(form, name)} ") for form in ("NFC", "NFD", "NFKC", "NFKD")}
    assert forms == {name_key(name)}
