import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.text.differences import Differences

TEXT = "The barrage would cost nine billion pounds, the minister said on Monday"


def differing(text, other):
    return [text[a:b].strip() for a, b in Differences(text, other).within(0, len(text))]


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (TEXT, []),
        (TEXT.replace(" ", "\r\n  "), []),
        (TEXT.replace("nine", "five").replace("Monday", "Friday"), ["nine", "Monday"]),
        (TEXT.replace("billion ", ""), ["billion"]),
        (TEXT.replace("pounds", "new pounds"), ["pounds"]),
        (f"{TEXT} night", ["Monday"]),
        ("", [TEXT]),
    ],
)
def test_changed_words_are_marked_whole(other, expected):
    assert differing(TEXT, other) == expected


def test_chinese_is_marked_by_character():
    text = "交通运输部昨天发布公报，去年全国收费公路亏损扩大"
    assert differing(text, text.replace("昨", "今")) == ["昨"]


def test_the_texts_fall_in_step_after_long_gaps():
    rng = random.Random(1)
    a, b, c, d, e = (" ".join(f"{rng.random():.6f}"[2:] for _ in range(900)) for _ in range(5))
    text = f"{a} {b} {c} {e}"
    inserted, gap = differing(text, f"{a} {c} {d} {e}")
    assert b[7:-7] in inserted
    assert len(inserted) < len(b) + 20
    assert 0 < len(gap) < 20


@given(st.text("ab \n京\0"), st.text("ab \n京\0"))
def test_spans_are_in_order_and_inside_the_text(text, other):
    edges = [edge for span in Differences(text, other).within(0, len(text)) for edge in span]
    assert edges == sorted(set(edges))
    assert all(0 <= edge <= len(text) for edge in edges)
