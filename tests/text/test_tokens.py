import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.text.fingerprint import fingerprint
from assessor.text.folding import Folded, fold
from assessor.text.tokens import STOP_WORDS, characters, tokens


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The Estuaries, running", ["the", "estuari", "run"]),
        ("ＡＢＣ_12", ["abc", "12"]),
        ("信息檢索", ["信息", "息检", "检索"]),
        ("猫 iPhone手机", ["猫", "iphon", "手机"]),
        ("ｶﾞｲﾄﾞ", ["ガイ", "イド"]),
        ("हिन्दी भाषा", ["हिन्दी", "भाषा"]),
        ("hy\xadphen", ["hyphen"]),
    ],
)
def test_tokens_are_stems_and_character_pairs(text, expected):
    assert tokens(text) == expected


def test_stop_words_are_left_out_before_stemming():
    assert tokens("it is very tidal", STOP_WORDS) == ["tidal"]


def test_single_characters_are_offered_for_the_index():
    assert characters("a 貓和狗") == ["猫", "和", "狗"]


def test_a_word_folds_alike_alone_and_in_a_sentence():
    assert fold("乾") in fold("乾隆")


@given(st.text("aß…ﬁ㍿ｶﾞe\u0301\xad\u1100\u1161𠮷İ "), st.text("aß…\u0301\xad"))
def test_offsets_map_back_through_changes_of_length(before, after):
    folded = Folded(f"{before}檢索 {after}")
    start = folded.text.index("检索")
    assert folded.span(start, start + 2) == (len(before), len(before) + 2)


def test_the_fingerprint_is_fixed_for_good():
    # printf '1:ab' | b2sum -l 64
    assert fingerprint("a", "b").to_bytes(8, "big", signed=True).hex() == "9646bbfb48e36465"


def test_only_the_same_title_and_text_share_a_fingerprint():
    pairs = [("a", "b"), ("ab", ""), ("", "ab"), ("a", "B"), ("a", "b ")]
    assert len({fingerprint(*pair) for pair in pairs}) == len(pairs)
    assert fingerprint(" ", "\n") is None
