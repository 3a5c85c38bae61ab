import pytest

from assessor.model import Document
from assessor.text.language import document_language, is_right_to_left, language_of


@pytest.mark.parametrize(
    ("text", "hint", "expected"),
    [
        ("直す骨", "zh-Hans", "ja"),
        ("直接骨", "", "zh-Hans"),
        ("直接骨", "ja", "ja"),
        ("信息检索", "ja", "zh-Hans"),
        ("資訊檢索系統", "zh-Hans", "zh-Hant"),
        ("東京駅", "", "ja"),
        ("서울의 날씨", "", "ko"),
        ("Kyoto (京都) is a city in the west of the island of Honshu.", "ja", ""),
    ],
)
def test_the_script_tells_the_language_and_a_hint_settles_the_rest(text, hint, expected):
    assert language_of(text, hint) == expected


def test_a_language_field_beats_the_hint():
    assert (
        document_language(Document("d", text="直接骨", fields={"Lang": "zh_TW"}), "ja") == "zh-Hant"
    )


def test_direction_follows_most_of_the_letters():
    assert is_right_to_left("H2O هو الماء النقي")
    assert not is_right_to_left("ماء is the word for water")
