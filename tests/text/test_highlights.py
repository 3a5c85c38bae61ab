import pytest

from assessor.model import Topic
from assessor.text.highlights import TOPIC, Highlighter, occurrences


def marked(text, topic=None, own=()):
    return [text[start:end] for start, end, _ in Highlighter(topic, own).spans(text)]


@pytest.mark.parametrize(
    ("title", "text", "expected"),
    [
        ("power in estuaries", "In an Estuary, powered powerhouse", ["Estuary", "powered"]),
        ("The Who", "the band The Who", ["The Who"]),
        ("潮汐发电的成本是什么", "什么是潮汐發電的成本", ["潮汐發電", "成本"]),
        ("和平协议的目的", "目的是和平", ["目的", "和平"]),
        ("京都の紅葉はいつですか", "いつも京都の紅葉です", ["京都", "紅葉"]),
        ("トランプの戦術", "トラックとトランプ", ["トランプ"]),
        ("猫", "熊猫", ["猫"]),
        ("ひまわり", "ひまわりとひま", ["ひまわり"]),
        ("서울의 날씨", "서울은 날씨가", ["서울", "날씨"]),
    ],
)
def test_a_topics_meaningful_words_are_marked(title, text, expected):
    assert marked(text, Topic("1", title)) == expected


def test_the_wording_of_the_task_and_the_narrative_are_not_marked():
    topic = Topic("1", "tides", "Find documents on costs.", "Wind is not relevant.")
    assert marked("find documents, cost, wind, tide", topic) == ["cost", "tide"]


@pytest.mark.parametrize(
    ("term", "text", "expected"),
    [
        ("C++", "ABC++ or c++17, C", ["c++"]),
        ("(", "f(x)", ["("]),
        ("shock wave", "shock-waves, shock, aftershock wave", ["shock-waves"]),
        ("run", "running brunch", ["running"]),
        ("no", "no, not", ["no"]),
        ("京都", "…𠮷田の京都", ["京都"]),
        (" ", "a b", []),
    ],
)
def test_own_terms_are_marked_as_typed(term, text, expected):
    assert marked(text, own=[term]) == expected


def test_an_own_term_takes_its_part_of_a_topic_mark():
    spans = Highlighter(Topic("1", "信息检索系统"), ["x", "检索"]).spans("信息检索系统")
    assert spans == [(0, 2, TOPIC), (2, 4, 1), (4, 6, TOPIC)]


def test_find_matches_inside_words_and_across_forms():
    assert [hit[:2] for hit in occurrences("ss", "Straße ＳＳ")] == [(4, 5), (7, 9)]
