"""Campaigns of unusual shape: 100,000 topics of 10 items, as in MS MARCO, and 1,000 runs.

python -m benchmarks.scale [runs] [deep] [topics]
"""

import csv
import os
import sys
import tempfile
from pathlib import Path

from benchmarks.campaigns import DEEP_RUNS, MANY_RUNS, MANY_TOPICS, Size, doc_id, make_project
from benchmarks.commands import COMMANDS, command_of
from benchmarks.measure import process, report

# Before a team is planned, one package holds all the topics. `send` opens it first.
_FIRST = """
pack P --for "assessor 2" -o whole.assessor-package
send whole.assessor-package -o whole.assessor-work
merge unjudged.assessor whole.assessor-work
merge unjudged.assessor P
status P --by topic
score P --per-topic
score P --per-topic -o scores.xlsx
export qrels P --format ntcir -o qrels.ntcir
export qrels P --format beir -o qrels.tsv
export qrels P --format quepid -o quepid.csv
export qrels P --format opensearch -o opensearch.json
export qrels P --format rank-eval --index web -o rank-eval.json
export qrels P --format ranklib -o ranklib.txt
export judgments P --history -o history.csv
export pool P --runs -o pool.csv
export run P run000 -o run.txt
export teams P -o teams
score --qrels qrels.tsv run.txt
fields P
label P model --url http://127.0.0.1:1/v1 --model any --preview
new next.assessor --like P
""".strip().splitlines()
_LAST = """
search P ball --ranker tfidf
search P '"bal del"' --ranker boolean
team P
inbox P
calibration P
add runs P run.txt
add qrels P qrels.txt --assessor imported
history P
withdraw P 2
withdraw P 2 --undo
rule P --preview
set-aside P "assessor 3"
set-aside P "assessor 3" --undo
rename run P run001 other
rename assessor P "assessor 4" "assessor 5"
exclude P 7 --reason unclear
pin P 8 --to b
restore P -o restored.assessor
new shop.assessor
add results shop.assessor results-0.csv --date 2027-01-04
add results shop.assessor results-1.csv --date 2027-01-11
changed shop.assessor
add qrels shop.assessor qrels.txt --assessor imported
trend shop.assessor
new sampled.assessor
add topics sampled.assessor topics.jsonl
add runs sampled.assessor run.txt
add docs sampled.assessor docs.jsonl --all
pool sampled.assessor --budget 200000 --sample
add qrels sampled.assessor qrels.txt --assessor imported
estimate sampled.assessor
""".strip().splitlines()
ON_TOPICS = [*_FIRST, *COMMANDS, *_LAST]
_ON_RUNS = [line for line in COMMANDS if line.startswith(("score", "compare", "audit", "report"))]
SHAPES = {
    "runs": (MANY_RUNS, _ON_RUNS, 15),
    "deep": (DEEP_RUNS, _ON_RUNS, 15),
    "topics": (MANY_TOPICS, ON_TOPICS, 30),
}


def write_results(path: Path, size: Size, week: int) -> None:
    """A ranker's table, in which each topic gets one new document a week."""
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["ranker", "query_id", "query", "rank", "doc_id", "title"])
        for topic in range(1, size.topics + 1):
            for rank in range(1, size.items + 1):
                found = doc_id(topic, rank - 1 + week)
                table.writerow(["live", topic, f"query {topic}", rank, found, f"Page {found}"])


def prepare(folder: Path, size: Size) -> Path:
    for week in range(2):
        write_results(folder / f"results-{week}.csv", size, week)
    return make_project(folder / "p.assessor", size, unjudged=folder / "unjudged.assessor")


def time_commands(folder: Path, size: Size, lines: list[str], most_seconds: float) -> None:
    os.environ["ASSESSOR_HOME"] = str(folder / "home")
    os.chdir(folder)
    project = prepare(folder, size)
    print(f"{size.topics:,} topics, and {size.runs:,} runs of {size.results:,} results a topic")
    for line in lines:
        used = process(command_of(line, project))
        report(line, used.seconds, "s", most=most_seconds)
        report("", used.megabytes, "MB", most=1500)


if __name__ == "__main__":
    for shape in sys.argv[1:] or SHAPES:
        with tempfile.TemporaryDirectory() as name:
            time_commands(Path(name), *SHAPES[shape])
