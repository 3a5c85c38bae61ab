"""The grade in what a model wrote. Where there is any doubt, there is none."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from math import exp
from typing import Any, NamedTuple

from assessor.model import Scale
from assessor.model.model_answer import ModelAnswer, Problem, Token

_LONGEST_REASON = 2000
_MOST_BRACES = 200
_GRADE_KEYS = "grade", "relevance", "score", "rating", "label"  # the first that is there counts
_REASON_KEYS = "reason", "reasoning", "explanation"
_FAILURE_KEYS = "error", "refusal"  # beside these, a number only fills the place of a grade
_NUMBER = r"-?[0-9]{1,9}(?:\.[0-9]{1,9})?"
_FENCE = re.compile(r"\A```[a-zA-Z]*\s*|```\Z")
_BARE = re.compile(rf"[*\"']*({_NUMBER})[*\"']*[.。]?")
# What follows the number must end it: "2/3", "2-3", "2 or 3" and "2, maybe 3" are no grades.
_LINE = re.compile(
    rf"^[ #*]*(?:final )?(?:relevance )?(?:{'|'.join(_GRADE_KEYS)})[ *]*[:=][ *]*({_NUMBER})"
    r"(?:\**\.?[ *\r]*$|\**(?:\. |。| [-\u2013\u2014] | \()(?![^\n]{0,12}[0-9])|(?P<more>))",
    re.IGNORECASE | re.MULTILINE,
)
# The model says that it could not judge, so its number only fills the place of a grade. That a
# reader of the document "cannot determine the price" is a reason like any other.
_TO_JUDGE = "assess|judge|grade|evaluate|rate|determine|decide|tell"
_CANNOT_JUDGE = re.compile(
    r"(?:\bI(?: am|'m)? |\bit(?: is|'s) |^|[(\[:;,.\u2013\u2014-] ?|\b(?:so|and) )"
    r"(?:can ?not|can't|could not|couldn't|unable to|not able to|impossible to|not possible to"
    r"|(?:not enough|insufficient|no) (?:information|context|content|text) to) (?:\w+ly )?"
    rf"(?:(?:be (?:assessed|judged|graded|evaluated|rated|determined)|{_TO_JUDGE})"
    r"(?: (?:the |its )?relevance\b| (?:it|this|the document|this document))?"
    r"(?=\s*(?:$|[^\w\s'])| (?:because|without|due|as|since|from|of|for|to)\b)"
    r"|(?:access|open|read|see) (?:the|this) document(?!'))"
    r"|\bI (?:can ?not|can't|am unable to) (?:help|assist|comply) with"
    r"|\b(?:relevance|grade) (?:can ?not|can't|could not) be (?:assessed|judged|determined|given)"
    r"|\bno document (?:is |was )?(?:provided|given)|\((?:N/A|not applicable|default|placeholder)\)"
    r"|[无無]法(?:[评評][估价價分]|判[断斷定])(?:其|[该該]?文[档檔]的?)?(?:相[关關][性度]|(?!\w))"
    r"|(?:^|[(、。]|関連[性度][をは]|ため|ので)(?:評価|判定|判断)(?:できません|できない(?!\w)|不能|不可)",
    re.IGNORECASE | re.MULTILINE,
)
_BROKEN_OFF = re.compile(rf'\{{\s*"grade"\s*:\s*({_NUMBER})\s*,\s*"reason"\s*:\s*"(.*)', re.DOTALL)
_GRADE_PLACE = re.compile(r'(?:"grade"\s*:\s*"?|\A\s*(?=[0-9]\s*\Z))([0-9])')


class _Said(NamedTuple):
    grade: Any
    reason: str


def read_answer(
    text: str, scale: Scale, document: str, tokens: Sequence[Token] = (), *, is_whole: bool = True
) -> ModelAnswer:
    """A grade that is only quoted from the `document`, which may dictate one, does not count."""
    text = _FENCE.sub("", _after_thinking(text).strip()).strip()
    said = _in_json(text, document)
    if not said and not text.startswith("{"):
        said = _in_plain_words(text, document)
    if not is_whole and not text.startswith("{"):  # it may have been about to change its mind
        said = []
    grades = {None if _cannot_judge(one.reason) else _as_number(one.grade) for one in said}
    if len(grades) != 1 or (grade := grades.pop()) is None:
        return ModelAnswer(None, text[:_LONGEST_REASON], Problem.NO_GRADE)
    if grade not in scale.values:
        return ModelAnswer(None, text[:_LONGEST_REASON], Problem.OFF_SCALE)
    reason = said[-1].reason.strip()[:_LONGEST_REASON]
    return ModelAnswer(int(grade), reason, probabilities=_probabilities(tokens, int(grade), scale))


def _cannot_judge(reason: str) -> bool:
    plain = unicodedata.normalize("NFKC", reason[-_LONGEST_REASON:]).replace("\u2019", "'")
    return bool(_CANNOT_JUDGE.search(plain))


def _after_thinking(text: str) -> str:
    if text.lstrip().startswith("{"):  # whose reason may quote the tag
        return text
    return text.rpartition("</think>")[2].partition("<think>")[0]


def _in_json(text: str, document: str) -> list[_Said]:
    if (broken := _BROKEN_OFF.match(text)) and text.count('"grade"') == 1 and "}" not in text:
        return [_Said(*broken.groups())]
    said = []
    for source, pairs in _objects(text):
        if source == text or "".join(source.split()) not in "".join(document.split()):
            reasons = (value for key, value in pairs if key.lower() in _REASON_KEYS)
            reason = next((value for value in reasons if isinstance(value, str)), "")
            names = [key.lower() for key, _ in pairs]
            name = next((name for name in _GRADE_KEYS if name in names), None)
            if any(key.lower() in _FAILURE_KEYS and value for key, value in pairs):
                return [_Said(None, "")]
            said += [_Said(value, reason) for key, value in pairs if key.lower() == name]
    return said


def _objects(text: str) -> Iterator[tuple[str, list[tuple[str, Any]]]]:
    """The outermost JSON objects, as written and as pairs, since a key may come twice."""
    decoder, end = json.JSONDecoder(object_pairs_hook=list, strict=False), 0
    for brace in islice(re.finditer(r'\{\s*"', text), _MOST_BRACES):
        if brace.start() >= end:
            try:
                pairs, end = decoder.raw_decode(text, brace.start())
            except (ValueError, RecursionError):
                return  # what follows may lie within it
            yield text[brace.start() : end], pairs


def _in_plain_words(text: str, document: str) -> list[_Said]:
    text = unicodedata.normalize("NFKC", text)
    if bare := _BARE.fullmatch(text):
        return [_Said(bare[1], "")]
    lines = [line for line in _LINE.finditer(text) if line[0] == text or line[0] not in document]
    return [_Said(line[1] if line["more"] is None else None, text) for line in lines]


def _as_number(value: Any) -> float | None:
    is_number = isinstance(value, int | float | str) and re.fullmatch(_NUMBER, str(value).strip())
    return float(value) if is_number else None


def _probabilities(tokens: Sequence[Token], grade: int, scale: Scale) -> dict[int, float]:
    """Among the grades, at the token that is the grade. Of "10" or "-1", one token tells little."""
    spelled = {str(value): value for value in scale.values}
    whole = "".join(token.text for token in tokens)
    place = _GRADE_PLACE.search(whole, max(whole.rfind("</think>"), 0))
    if not place or place[1] != str(grade) or max(map(len, spelled)) > 1:
        return {}
    ends = accumulate(len(token.text) for token in tokens)
    token = next(token for token, end in zip(tokens, ends, strict=True) if end > place.start(1))
    weights = dict.fromkeys(scale.values, 0.0)
    for text, logprob in token.choices.items():
        if (digit := text.strip(' \n":,}')) in spelled and logprob <= 0:
            weights[spelled[digit]] += exp(logprob)
    total = sum(weights.values())
    return {value: round(weight / total, 6) for value, weight in weights.items()} if total else {}
