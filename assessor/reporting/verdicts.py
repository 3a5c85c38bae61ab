"""What the scores show, in words: which run is best, and whether one is better than another."""

from typing import TYPE_CHECKING

from assessor.campaign.results.naming import quoted
from assessor.i18n import some, tr
from assessor.model import Topic
from assessor.reporting.findings import Headline
from assessor.scoring.measures import Measure

if TYPE_CHECKING:
    from assessor.analysis.compare import Comparison
    from assessor.campaign.results.leaderboard import Leaderboard
    from assessor.campaign.results.scoring_input import ScoringInput


def verdict(comparison: "Comparison", measure: Measure) -> Headline:
    c, ahead = comparison, comparison.difference >= 0
    topics = c.wins + c.ties + c.losses
    low, high = (c.low, c.high) if ahead else (-c.high, -c.low)
    words = {
        "a": c.a if ahead else c.b,
        "b": c.b if ahead else c.a,
        "measure": "log AP" if measure.family == "GMAP" else measure.name,
        "gap": abs(c.difference),
        "low": low,
        "high": high,
        "wins": c.wins if ahead else c.losses,
        "losses": c.losses if ahead else c.wins,
        "n": topics,
        "p": "p < 0.001" if c.p < 0.001 else f"p = {c.p:.3f}",
    }
    if c.is_open:
        return _no_verdict_yet(c)
    if c.ties == topics and not c.unjudged:
        return Headline(tr("{a} and {b} have the same {measure} on every topic.", **words))
    if topics < 2:
        return Headline(tr("One topic is too few to tell {a} from {b}.", **words))
    if c.unjudged:
        rest = tr(
            "No grades of the {n:# unjudged result|# unjudged results} can change this.",
            n=c.unjudged,
        )
        if c.significant:
            return Headline(tr("{a} is better than {b}.", **words), rest)
        return Headline(tr("These {n} topics cannot tell {a} from {b}.", **words), rest)
    if c.significant:
        return Headline(
            tr("{a} is better than {b}.", **words),
            tr(
                "Its {measure} is higher by {gap:.3f} (95% interval {low:z.3f} to {high:z.3f}, "
                "{p}). It wins {wins} and loses {losses} of {n} topics.",
                **words,
            ),
        )
    return Headline(
        tr("These {n} topics cannot tell {a} from {b}.", **words),
        tr(
            "{a} is ahead by {gap:.3f} in {measure}, which may be chance (95% interval "
            "{low:z.3f} to {high:z.3f}, {p}). It wins {wins} and loses {losses}.",
            **words,
        ),
    )


def _no_verdict_yet(c: "Comparison") -> Headline:
    if "worse" not in c.possible:
        detail = tr("{a} will not turn out worse, but may be better.", a=c.a)
    elif "better" not in c.possible:
        detail = tr("{a} will not turn out better, but may be worse.", a=c.a)
    else:
        detail = tr("{a} may turn out better or worse.", a=c.a)
    why = tr("{n:# unjudged result|# unjudged results} could change it.", n=c.unjudged)
    return Headline(tr("There is no verdict yet on {a} and {b}.", a=c.a, b=c.b), f"{why} {detail}")


def best_run(board: "Leaderboard") -> Headline:
    """With two runs, this is their verdict."""
    best, rivals = board.runs[0], board.rivals
    words = {"run": best.run, "measure": board.measure.name, "score": best.score, "n": board.topics}
    if board.top_two is None:
        return Headline(
            tr("{run} scores {score:.3f} in {measure}, over {n:# topic|# topics}.", **words),
            tr("Add another run to get a verdict."),
        )
    if len(board.runs) == 2:
        return verdict(board.top_two, board.measure)
    if len(first := [placed.run for placed in board.runs if placed.place == 1]) > 1:
        return Headline(
            tr("These runs share the highest score: {runs}.", runs=some(first, 4)),
            tr("They score {score:.3f} in {measure}, over {n:# topic|# topics}.", **words),
        )
    if not rivals:
        return Headline(
            tr("{run} is better than every other run.", **words),
            tr("It scores {score:.3f} in {measure}, over {n:# topic|# topics}.", **words),
        )
    if alike := [rival.run for rival in rivals if rival.run not in board.beaten_alone]:
        detail = tr(
            "It scores {score:.3f} in {measure}. {n:One topic|These # topics} cannot tell it from "
            "{rivals}.",
            rivals=some(alike, 4),
            **words,
        )
    else:
        detail = tr("It scores {score:.3f} in {measure}, over {n:# topic|# topics}.", **words)
    beaten = [rival.run for rival in rivals if rival.run in board.beaten_alone]
    return Headline(
        tr("{run} leads, but {k:# other run|# other runs} may be as good.", k=len(rivals), **words),
        f"{detail} {_only_alone(board, beaten)}" if beaten else detail,
    )


def verdict_beside(board: "Leaderboard", comparison: "Comparison") -> Headline:
    """On a pair alone, which is an easier test than that of the ranking."""
    sentence, detail = verdict(comparison, board.measure)
    pair = comparison.a, comparison.b
    rival = [placed.run for placed in board.rivals if placed.run in pair]
    if comparison.significant and rival and board.runs[0].run in pair and len(board.runs) > 2:
        detail = f"{detail} {_only_alone(board, rival)}"
    return Headline(sentence, detail)


def _only_alone(board: "Leaderboard", runs: list[str]) -> str:
    return tr(
        "It beats {runs} one to one, but for the best of {n:,} runs that may be chance.",
        runs=some(runs, 4),
        n=len(board.runs),
    )


def qualified_best_run(board: "Leaderboard", scoring: "ScoringInput") -> Headline:
    """For where the verdict stands alone, without the cautions that go with a table."""
    sentence, detail = best_run(board)
    return Headline(sentence, " ".join([detail, *reservations(scoring)]).strip())


def reservations(scoring: "ScoringInput") -> list[str]:
    sentences = [*(scoring.labels.on_rule if scoring.labels else ())]
    sentences += scoring.covered.left_out if scoring.covered else []
    if n := len(scoring.unjudged_on_top()):
        sentences.append(
            tr("{n:# run has|# runs have} unjudged top results, which may change this.", n=n)
        )
    return sentences


def plain_words_on(measure: Measure) -> str:
    """For a reader who has not met the terms."""
    run = tr("A run is one search system's results.")
    if measure.family == "nDCG":
        meaning = tr(
            "{measure} is 1 where the most relevant results come first, and 0 where none is "
            "relevant.",
            measure=measure.name,
        )
    else:
        meaning = tr("The higher its {measure}, the better.", measure=measure.name)
    return f"{run} {meaning}"


def weakest_topic(run: str, topic: Topic, score: float, measure: Measure) -> Headline:
    return Headline(
        tr("{run} does worst on {topic}.", run=run, topic=quoted(topic)),
        tr("Its {measure} there is {score:.3f}.", measure=measure.name, score=score),
    )


def standing_of(place: int, is_worse: bool) -> str:
    """A run against the best, for a table."""
    return tr("Highest") if place == 1 else tr("Worse") if is_worse else tr("May be as good")


def interval(low: float | None, high: float | None) -> str | None:
    return None if low is None or high is None or high - low < 1e-9 else f"{low:.3f} – {high:.3f}"
