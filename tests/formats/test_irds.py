import subprocess
import sys

# ir_datasets keeps a registry and open files for the life of a process.
SCRIPT = """
import os, sys
os.chdir(sys.argv[1])
os.environ["IR_DATASETS_HOME"] = os.environ["IR_DATASETS_TMP"] = sys.argv[1]
import ir_datasets
from assessor.formats import documents, options, qrels, topics
from assessor.model import AssessorError, Monitor
ir_datasets.registry.register("ours", ir_datasets.create_dataset("docs", "queries", "qrels"))
given = options.ReadOptions(), Monitor()
print([(t.query_id, t.title) for t in topics.read_topics("irds:ours", *given)])
print([label[:3] for label in qrels.read_qrels("irds:ours", *given)])
print([d.text for d in documents.read_documents("irds:ours", *given, {"d2", "d9"})])
try:
    topics.read_topics("irds:not-ours", *given)
except AssessorError as error:
    print(error.file)
"""


def test_a_registered_dataset_gives_topics_qrels_and_documents(write, tmp_path):
    write("d1\tone\nd2\ttwo\n", "docs")
    write("7\ttides\n", "queries")
    write("7 0 d2 0\n", "qrels")
    done = subprocess.run([sys.executable, "-c", SCRIPT, tmp_path], capture_output=True, text=True)
    assert done.stdout.splitlines() == [
        "[('7', 'tides')]",
        "[('7', 'd2', 0)]",
        "['two']",
        "irds:not-ours",
    ], done.stderr
