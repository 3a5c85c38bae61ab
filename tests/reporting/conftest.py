import random

import pytest

from tests.leading import add, file, new, ranking
from tests.support import run

TOPICS = [str(n) for n in range(1, 13)]
TEAMS = {"keen_run": "Kestrel&Co", "fair_run": "Kestrel&Co", "poor_run": "<b>Plover</b>"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Three runs of falling quality, and two assessors who differ on one item of each topic."""
    folder, chance = tmp_path_factory.mktemp("campaign"), random.Random(1)
    project = new(folder)
    add(project, "topics", "t.tsv", [f"{topic}\tTopic {topic}" for topic in TOPICS])
    for noise, name in zip((1, 8, 90), TEAMS, strict=True):
        orders = (sorted(range(12), key=lambda n: chance.gauss(n, noise)) for _ in TOPICS)
        lists = (
            ranking(" ".join(f"d{n}" for n in o), t) for t, o in zip(TOPICS, orders, strict=True)
        )
        add(project, "runs", name, [line for lines in lists for line in lines])
    teams = file(folder, "teams.tsv", [f"{name}\t{team}" for name, team in TEAMS.items()])
    run("add", "runs", project, "--teams", teams)
    run("pool", project, "--depth", 3)
    for name, relevant in (("Ann", 3), ("Bo", 4)):
        labels = [f"{t} 0 d{n} {int(n < relevant)}" for t in TOPICS for n in range(11)]
        add(project, "qrels", "q", labels, "--assessor", name)
    return project
