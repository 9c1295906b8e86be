import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre_protocol.text import clean_text

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


@pytest.mark.parametrize(
    "text", ["Zoë", "李明", "مریم", "می\u200cروم", "👩\u200d👩\u200d👧", "<b>[red]"]
)
def test_accents_other_scripts_and_emoji_are_kept(text):
    assert clean_text(text) == text


@given(st.text(st.characters() | st.sampled_from(DIRECTION_MARKS + "\x1b\x00\x9b\n")))
def test_no_control_or_direction_character_survives(text):
    for character in clean_text(text):
        assert unicodedata.category(character) != "Cc" and character not in DIRECTION_MARKS
