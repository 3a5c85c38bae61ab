from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.model import AssessorError

DOCUMENTS = {
    "a": ("Tidal power", "Plants in the estuary"),
    "b": "A power plant near the sea, or not",
    "c": "Solar power, and more solar power plants",
    "d": "私は東京都に住む。3月に引っ越した",
    "e": "関東、京都府の紅葉",
    "f": "信息檢索系統 and e-mail",
}


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("power plants", "abc"),
        ('"power plant"', "bc"),
        ('"plant the sea"', ""),
        ('"near the sea"', "b"),
        ("power NOT solar", "ab"),
        ("NOT power", "def"),
        ("tidal OR solar AND sea", "a"),
        ("(tidal OR solar) plant", "ac"),
        ("sea or not", "b"),
        ('"OR"', "b"),
        ("E-MAIL", "f"),
        ("京都", "de"),
        ("東京", "d"),
        ("東京都", "d"),
        ("葉", "e"),
        ("3月", "d"),
        ("检索", "f"),
        ("（紅葉OR東京）NOT「京都府」", "d"),
        ("“power plant” solar", "c"),
        ("title:tidal", ""),
        ("NEAR(sea)", "b"),
        ("^sea* o'; --or", ""),
    ],
)
def test_a_query_finds_exactly_its_documents(find, query, expected):
    assert sorted(find(DOCUMENTS, query, "boolean")) == list(expected)


def test_matches_come_best_first(find):
    assert find(DOCUMENTS, "solar OR plant", "boolean")[0] == "c"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("", "ends where"),
        ("sea AND", "ends where"),
        ("OR sea", "before “OR”"),
        ("sea ()", "before “\\)”"),
        ("(sea", "bracket"),
        ("sea)", "bracket"),
        ('"sea', "quotation mark"),
        ("sea & sun", "“&” has no letter"),
        ("(" * 2000, "too deeply"),
    ],
)
def test_a_mistake_is_explained(find, query, cause):
    with pytest.raises(AssessorError, match=cause):
        find(DOCUMENTS, query, "boolean")


TREES = ["ash", "elm", "oak"]
QUERIES = st.recursive(
    st.sampled_from(TREES),
    lambda query: (
        st.builds("NOT {}".format, query)
        | st.builds("({})".format, query)
        | st.builds("{} {} {}".format, query, st.sampled_from(["AND", "OR"]), query)
    ),
    max_leaves=8,
)


@given(QUERIES)
def test_operators_bind_as_in_python(find, query):
    woods = {"+".join(wood): " ".join(wood) for n in (1, 2, 3) for wood in combinations(TREES, n)}
    expected = {i for i in woods if eval(query.lower(), {tree: tree in i for tree in TREES})}
    assert set(find(woods, query, "boolean")) == expected
