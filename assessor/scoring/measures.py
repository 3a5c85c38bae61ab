"""The names of measures and their parameters, as ir_measures and trec_eval spell them."""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assessor.i18n import tr
from assessor.model import AssessorError

Gains = str | Mapping[int, float]
PASSAGE_MEASURES = ("CharP", "CharR", "CharF")

_GMAP_FLOOR = 0.00001
_LARGEST = 10**9


@dataclass(frozen=True, slots=True)
class Measure:
    """A parsed measure. docs/measures.md explains each parameter."""

    name: str
    family: str
    cutoff: int | None = None
    recall: float = 0.0
    rel: int | None = None
    judged_only: bool = False
    dcg: str = "log2"
    gains: Gains | None = field(default=None, hash=False)
    top: int | str | None = None
    p: float = 0.8
    beta: float = 1.0

    @property
    def sees_nonrelevant(self) -> bool:
        """Whether a grade of 0 or less can score otherwise than no grade at all."""
        return self.judged_only or self.family in ("Bpref", "Judged") or self.gains is not None

    def additive(self, per_topic: NDArray[np.float64]) -> NDArray[np.float64]:
        """The values that are averaged, and so are tested: for GMAP, logarithms."""
        return np.log(np.maximum(per_topic, _GMAP_FLOOR)) if self.family == "GMAP" else per_topic

    def mean(
        self, per_topic: NDArray[np.float64], weights: NDArray[np.float64] | None = None
    ) -> NDArray[np.float64]:
        """The mean over the last axis; NaN if it has no topic, or none with any weight."""
        weights = np.ones(per_topic.shape[-1]) if weights is None else weights
        mean = (self.additive(per_topic) * weights).sum(axis=-1) / (weights.sum() or np.nan)
        return np.asarray(np.exp(mean) if self.family == "GMAP" else mean)


# Each family: an example, and its parameters besides `judged_only`. A `!` marks one it needs.
_FAMILIES = {
    "AP": ("AP(rel=2)@100", "rel cutoff"),
    "GMAP": ("GMAP(rel=2)", "rel cutoff"),
    "Rprec": ("Rprec(rel=2)", "rel"),
    "P": ("P(rel=2)@10", "rel cutoff!"),
    "R": ("R(rel=2)@100", "rel cutoff!"),
    "Success": ("Success(rel=2)@10", "rel cutoff!"),
    "RR": ("RR(rel=2)@10", "rel cutoff"),
    "SetP": ("SetP(rel=2)", "rel"),
    "SetR": ("SetR(rel=2)", "rel"),
    "SetF": ("SetF(beta=0.5)", "rel beta"),
    "IPrec": ("IPrec@0.5", "rel recall!"),
    "IPrecAvg": ("IPrecAvg(rel=2)", "rel"),
    "Bpref": ("Bpref(rel=2)", "rel"),
    "Judged": ("Judged@10", "cutoff"),
    "DCG": ("DCG(dcg='exp-log2')@10", "cutoff dcg gains"),
    "nDCG": ("nDCG(dcg='exp-log2')@10", "cutoff dcg gains"),
    "ERR": ("ERR(top=3)@20", "cutoff gains top"),
    "nERR": ("nERR(gains='exp')@10", "cutoff gains top"),
    "RBP": ("RBP(p=0.9)", "cutoff rel p gains top"),
    "Q": ("Q(beta=1)@10", "cutoff gains beta"),
}
_ALIASES = {family.lower(): family for family in _FAMILIES} | {
    "map": "AP",
    "map_cut": "AP",
    "gm_map": "GMAP",
    "precision": "P",
    "recall": "R",
    "hit": "Success",
    "mrr": "RR",
    "recip_rank": "RR",
    "set_p": "SetP",
    "set_recall": "SetR",
    "set_f": "SetF",
    "iprec_at_recall": "IPrec",
    "11pt_avg": "IPrecAvg",
    "ndcg_cut": "nDCG",
    "msndcg": "nDCG",
    "q-measure": "Q",
}
_SPELLING = re.compile(r"([\w-]+?) *(?:\((.*)\))?(?:([@_.])([0-9]{1,9}(?:\.[0-9]+)?))?")


def _is_count(value: Any) -> bool:
    return type(value) is int and 1 <= value <= _LARGEST


def _is_amount(value: Any, most: int = _LARGEST) -> bool:
    return type(value) in (int, float) and bool(0 <= value <= most)


def _is_gains(value: Any) -> bool:
    if not isinstance(value, dict):
        return value in ("linear", "exp")
    return all(type(g) is int and _is_amount(abs(g)) and _is_amount(value[g]) for g in value)


_CHECKS: dict[str, Callable[[Any], bool]] = {
    "cutoff": _is_count,
    "rel": _is_count,
    "recall": lambda value: _is_amount(value, 1),
    "judged_only": lambda value: type(value) is bool,
    "dcg": lambda value: value in ("log2", "exp-log2", "jk"),
    "gains": _is_gains,
    "top": lambda value: value == "topic" or _is_count(value),
    "p": lambda value: _is_amount(value, 1) and value < 1,
    "beta": _is_amount,
}
_CLASHES = ({"rel", "gains"}, {"rel", "top"})


def parse_measure(text: str) -> Measure:
    name = text.strip()
    if name == "rbp":  # trec_eval's, whose defaults are not those of ir_measures' RBP
        return Measure(name, "RBP", p=0.9, top="topic")
    match = _SPELLING.fullmatch(name)
    family = _ALIASES.get(match[1].lower()) if match else None
    if not match or not family:
        raise _unknown(name)
    example, takes = _FAMILIES[family]
    allowed = [*takes.replace("!", "").split(), "judged_only"]
    given = _parameters(family, *match.groups()[1:])
    if (
        given is None
        or not all(key in allowed and _CHECKS[key](value) for key, value in given.items())
        or not all(key in given for key in re.findall(r"(\w+)!", takes))
        or (match[1].lower().endswith("_cut") and "cutoff" not in given)
        or any(clash <= given.keys() for clash in _CLASHES)
        or (given.get("dcg") == "exp-log2" and "gains" in given)
    ):
        raise AssessorError(
            tr("The measure {name} has a missing or wrong parameter.", name=name),
            tr(
                "Write it like {example}. It takes: {parameters}.",
                example=example,
                parameters=", ".join(allowed),
            ),
        )
    return Measure(name, family, **given)


def _parameters(
    family: str, arguments: str | None, mark: str | None, number: str | None
) -> dict[str, Any] | None:
    """The literal values in `(arguments)@number`, or None if it holds anything else."""
    plain = (arguments or "").lower().replace("true", "True").replace("false", "False")
    try:
        call = ast.parse(f"f({plain})", mode="eval").body
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name) or call.args:
            return None
        pairs = [(str(word.arg), ast.literal_eval(word.value)) for word in call.keywords]
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None
    if number:
        key = "recall" if family == "IPrec" else "cutoff"
        if family == "SetF" and mark != "@":
            key = "beta"
        pairs.append((key, float(number) if "." in number else int(number)))
    return dict(pairs) if len(dict(pairs)) == len(pairs) else None


def _unknown(name: str) -> AssessorError:
    stem = re.split(r"[(@]|[_.]?[0-9]", name.lower())[0]
    close = [_ALIASES[alias] for alias in get_close_matches(stem, _ALIASES, n=1)]
    like = [measure.name for measure in COMMON_MEASURES if measure.family in close]
    return AssessorError(
        tr("There is no measure called {name}.", name=name),
        tr("Did you mean {name}?", name=like[0])
        if like
        else tr("Choose from: {names}.", names=", ".join(_FAMILIES)),
    )


def _parse_all(names: str) -> tuple[Measure, ...]:
    return tuple(map(parse_measure, names.split()))


DEFAULT_MEASURES = _parse_all("AP Rprec P@10 RR Bpref nDCG@10 Judged@10")
COMMON_MEASURES = DEFAULT_MEASURES + _parse_all(
    "GMAP P@5 P@20 R@100 R@1000 Success@1 Success@10 RR@10 nDCG nDCG@20 nDCG(dcg='exp-log2')@10 "
    "DCG@10 ERR@20 nERR@10 Q@10 RBP SetP SetR SetF IPrecAvg IPrec@0.5 AP(judged_only=True) "
    "Judged@100"
)
