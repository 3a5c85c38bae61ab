"""The sample campaign."""

from pathlib import Path

from assessor.campaign import projects
from assessor.files import data_folder, replacing, resource
from assessor.model import Monitor

_SEED = 7
_DEPTH = 10


def sample(path: Path | None = None) -> Path:
    """Make the sample project, unless it is there from an earlier start."""
    path = path or data_folder() / "Sample.assessor"
    if not path.exists():
        with replacing(path) as draft:
            draft.unlink()
            _make(draft)
    return path


def _make(path: Path) -> None:
    from assessor.campaign import near_duplicates
    from assessor.campaign.add.documents import add_documents, forget_source
    from assessor.campaign.add.qrels import add_qrels
    from assessor.campaign.add.runs import add_runs
    from assessor.campaign.add.topics import add_topics
    from assessor.campaign.pool.planning import Plan, grow
    from assessor.formats.options import ReadOptions
    from assessor.formats.scales import read_scale

    def file(name: str) -> str:
        return str(resource("sample", name))

    options, quiet = ReadOptions(), Monitor()
    projects.create(path, *read_scale(file("scale.toml"), None), seed=_SEED)
    with projects.open_project(path) as db:
        projects.change(db, name="Sample campaign (model-written text, simulated labels)")
        add_topics(db, [file("topics.jsonl")], options, quiet)
        add_runs(db, [file("runs")], options, quiet, teams=file("teams.tsv"))
        add_documents(db, [file("documents.jsonl")], options, quiet, keep_all=True)
        forget_source(db, file("documents.jsonl"))
        grow(db, Plan(depth=_DEPTH), quiet)
        add_qrels(db, file("simulated-a.qrels"), options, quiet, name="Simulated A")
        add_qrels(db, file("simulated-b.qrels"), options, quiet, name="Simulated B")
        add_qrels(
            db, file("model-labels.qrels"), options, quiet, name="Model labels", reference=True
        )
        near_duplicates.refresh(db, quiet)
