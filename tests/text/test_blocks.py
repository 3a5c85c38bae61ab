import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.model import Document
from assessor.text.blocks import LONGEST, blocks, origins, shown

STORY = (
    "The commission opened an inquiry into tidal power subsidies in Britain and France, after "
    "complaints that the barrage would cost far more than planned, said Mr Smith."
)
CHINESE = "国家发展改革委员会昨天发布了关于潮汐发电站建设的通知，要求各地做好前期工作。" * 3


def read(text):
    return [shown(text, block) for block in blocks(Document("d", text=text))]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("story", [STORY, STORY.upper()])
def test_hard_wrapped_paragraphs_reflow(newline, story):
    assert read(newline.join(textwrap.wrap(story, 72) * 2)) == [story, story]


def test_chinese_reflows_without_gaining_blanks():
    assert read("\n".join(textwrap.wrap(CHINESE, 35))) == [CHINESE]


@pytest.mark.parametrize(
    "lines",
    [
        ["Shall I compare thee to a summer's day?", "Thou art more lovely and more temperate"] * 2,
        ["eggs", "milk", "flour"],
        ["- a first point that takes up a whole line of the page, or nearly all of it"] * 3,
        ["床前明月光，疑是地上霜。举头望明月，", "低头思故乡。床前明月光，疑是地上霜。"],
        [STORY, STORY.lower()],
        ["Year     Cost     Output in the region as a whole, by the year and by the month"] * 2,
        ["def f():", "    return 1"],
    ],
)
def test_meant_lines_are_kept(lines):
    assert read("\n".join(lines)) == lines


@pytest.mark.parametrize(
    "text",
    [
        f"{STORY} " * 200,
        CHINESE * 200,
        "x" * 9000,
        "ab cd " * 6 + "\nab cd ab cd ab cd ab cd ab cd ab cd" * 900,
    ],
)
def test_huge_paragraphs_are_split_and_lose_nothing(text):
    parts = read(text)
    assert max(map(len, parts)) <= LONGEST
    assert "".join("".join(parts).split()) == "".join(text.split())


@given(st.lists(st.sampled_from([STORY[:60], CHINESE[:30], *"\n\n\r\t 𠮷\u2029", "  ", "\r\n"])))
def test_every_visible_character_is_shown_once_and_knows_its_offset(parts):
    text = "".join(parts)
    seen = [
        (offset, character)
        for block in blocks(Document("d", text=text))
        for offset, character in zip(origins(text, block), shown(text, block), strict=True)
        if not character.isspace()
    ]
    assert seen == [(i, c) for i, c in enumerate(text) if not c.isspace()]


def test_a_page_keeps_its_stored_kinds():
    page = Document("d", text="Head\n\nrow", layout="Hcr")
    assert list(blocks(page)) == [("H", 0, 4), ("c", 5, 5), ("r", 6, 9)]


def test_sogous_paragraph_mark_ends_a_block_and_is_not_shown():
    text = "第一段。\ue40c第二段。"
    assert [shown(text, block) for block in blocks(Document("d", text=text))] == [
        "第一段。",
        "第二段。",
    ]
