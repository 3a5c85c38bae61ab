import pytest

from assessor.formats.scales import read_scale
from assessor.model import AssessorError, Grade

TOML = """\ufeffrelevant_from = 2
guidelines = "Read all of it."

[[grades]]
value = 2
name = "高"
definition = "Answers it."

[[grades]]
value = 0
name = "Off"

[[grades]]
value = 1
"""


@pytest.mark.parametrize(
    ("spec", "values"),
    [("binary", (0, 1)), ("0-2", (0, 1, 2)), ("3, 0,1", (0, 1, 3)), ("-2-1", (-2, -1, 0, 1))],
)
def test_a_scale_is_a_word_a_range_or_a_list(spec, values):
    assert read_scale(spec, None)[0].values == values


def test_a_file_gives_words_and_guidelines(write):
    file = write(TOML, "scale.toml")
    scale, guidelines = read_scale(file, None)
    assert (scale.grades[0], scale.grades[2]) == (Grade(0, "Off"), Grade(2, "高", "Answers it."))
    assert (scale.relevant_from, guidelines) == (2, "Read all of it.")
    assert read_scale(file, 1)[0].relevant_from == 1


@pytest.mark.parametrize("spec", ["", "3-0", "1", "0,0,1", "0-999999999", "good", "absent.toml"])
def test_a_bad_scale_is_refused(spec):
    with pytest.raises(AssessorError):
        read_scale(spec, None)


@pytest.mark.parametrize(
    "content", ["grades = 3", "= =", TOML.replace("name", "nmae"), TOML.replace("= 0", "= 0.5"), ""]
)
def test_a_bad_file_is_named(write, content):
    with pytest.raises(AssessorError, match=r"scale\.toml"):
        read_scale(write(content, "scale.toml"), None)
