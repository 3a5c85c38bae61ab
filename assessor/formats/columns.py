"""Which column plays which role, by the names that people and tools give them.

Names are listed likeliest first. A bar parts better names from worse ones. Two columns whose
names have no bar between them fit a role equally well: they are rivals.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from assessor.formats.tools import HEADERS, Header
from assessor.i18n import tr
from assessor.model import AssessorError

NO_COLUMN = "none"  # as a person's choice: no column has this role

_QUERY_ID = (
    "query_id qid topic_id question_id 查询编号 查询id 主题编号 クエリid トピックid | topic_number "
    "topic_no topic_num query_number query_no query_num qno トピック番号 | request_id"
)
_PASSAGE_ID = "pid passage_id chunk_id segment_id"
_DOC_ID = (
    "doc_id docno document_id corpus_id document_no document_number doc_number did 文档编号 文档id "
    "文書id 文書番号"
)
_THING_ID = "product_id item_id article_id page_id cord_uid"
_RESULT_ID = f"{_PASSAGE_ID} {_DOC_ID} {_THING_ID} | result_id"
_ID = "id identifier 编号 編號 番号"
_URL = "url link uri result_url document_url page_url 链接 网址 | sku | product_url"
_QUERY = (
    "query query_text query_string search_query search_term search_terms question 查询 查询词 查詢 "
    "クエリ 検索語 検索クエリ | search keyword keywords queries"
)
_TITLE = (
    "title headline doc_title document_title page_title result_title product_title product_name "
    "item_title item_name 标题 標題 タイトル 商品名 商品名称 name"
)
_TEXT = (
    "text contents content body passage segment chunk document doc_text document_text passage_text "
    "chunk_text page_content full_text body_text abstract article paragraph snippet description "
    "summary product_description 正文 内容 本文"
)
_COUNT = "frequency freq count query_frequency query_count searches volume impressions 频次 頻度"
_TOPIC = "topic q 主题 トピック"
_PAIR = {
    "query_id": f"{_QUERY_ID} | {_TOPIC}",
    "query": _QUERY,
    "doc_id": f"{_RESULT_ID} | doc document docs | {_URL} | {_ID}",
}
_RANKING = {
    "rank": "rank position pos ranking doc_position doc_rank result_position result_rank 排名 名次 "
    "順位 ランク platz rang",
    "score": "score _score sim similarity rsv relevance_score 得分 分数 スコア",
    "ranker": "ranker retriever system run run_id run_name engine algorithm snapshot_name 系统 "
    "システム ranker_name retriever_name system_name engine_name run_tag | model variant "
    "model_name",
}
_GRADE = (
    "relevance rel grade label judgment judgement rating relevancy relevant relevance_grade "
    "relevance_level relevance_label esci_label 相关性 相关度 等级 適合度 関連度"
)
_ASSESSOR = (
    "assessor annotator judge rater worker labeler labeller grader labeled_by labelled_by rated_by "
    "judged_by graded_by annotated_by assessed_by 评估员 标注者 标注人 标注员 標註者 评分人 判定者 "
    "評価者 評定者 | assessor_id annotator_id judge_id rater_id worker_id"
)

# For each kind, its roles. Earlier roles choose first.
_NAMES = {
    "topics": {
        "id": f"{_QUERY_ID} | num number | {_ID} | no nr | docno | topic",
        "title": f"title utterance raw_utterance topic_title {_QUERY} text content topic "
        "标题 標題 タイトル",
        "description": "description desc topic_description information_need question text 描述 "
        "说明 説明",
        "narrative": "narrative narr topic_narrative 叙述 ナラティブ",
        "frequency": _COUNT,
    },
    "docs": {
        "id": f"{_PASSAGE_ID} | {_DOC_ID} | {_THING_ID} | result_id | {_ID} | {_URL} | key | doc "
        "| filename | path",
        "title": f"{_TITLE} subject",
        "text": _TEXT,
        "html": "html raw_html body_html",
        "picture": "",
    },
    "runs": _PAIR | _RANKING,
    "qrels": _PAIR
    | {
        "relevance": f"{_GRADE} | level gain | score relevance_score *_label | task_answers",
        "assessor": f"{_ASSESSOR} | reviewer user user_email | user_id",
        "judges": "",
    },
    "pool": _PAIR,
    "results": {
        "query": f"{_QUERY} | topic",
        "query_id": _QUERY_ID,
        "doc_id": f"{_RESULT_ID} | {_ID} | {_URL} | doc document",
        **_RANKING,
        "title": _TITLE,
        "snippet": f"snippet {_TEXT} highlight 摘要 スニペット",
        "relevance": _GRADE,
        "picture": "",
        "assessor": _ASSESSOR,
        "judges": "",
        "date": "snapshot_date run_date query_date search_date fetch_date fetched_at queried_at | "
        "date day week timestamp datetime 日期 日付",
        "latency": "latency_ms latency took_ms took qtime response_time_ms response_time "
        "response_ms query_time_ms query_time search_time_ms search_time elapsed_ms time_ms "
        "duration_ms latency_s latency_sec latency_seconds response_time_s 延迟 耗时 响应时间 "
        "レイテンシ 応答時間",
    },
    "teams": {
        "run": "run run_id run_name run_tag runs tag system name",
        "team": "team group participant pid team_name team_id organization organisation",
        "type": "type run_type kind",
    },
    "log": {"query": f"{_QUERY} | title text", "count": f"{_COUNT} n"},
}

# A table needs one role of each group.
_NEEDED = {
    "topics": (("title", "description", "narrative"),),
    "docs": (("id",), ("text", "title", "html", "picture")),
    "runs": (("query_id", "query"), ("doc_id",)),
    "qrels": (("query_id", "query"), ("doc_id",), ("relevance", "judges")),
    "pool": (("query_id", "query"), ("doc_id",)),
    "results": (("query", "query_id"), ("doc_id",)),
    "teams": (("run",), ("team", "type")),
    "log": (("query",),),
}

# The wrong column in one of these roles changes a result. A second title is only one more field.
_DECIDING = {
    "id",
    "query_id",
    "query",
    "doc_id",
    "rank",
    "score",
    "ranker",
    "relevance",
    "assessor",
}
_SNIPPETS = "snippet summary description product_description abstract highlight 摘要 スニペット"
_OUR_JUDGMENTS = {"assessor", "state", "seconds", "copies"}
# Our own exports' names win over all others, since any name may follow as a further field.
_EXPORTED = {"topics": "query_id", "docs": "doc_id"}
_SOME_LABEL = re.compile(r".[\W_](label|grade|rating|relevance|judge?ment)$", re.IGNORECASE)
_SOME_ID = re.compile(r"(^|[\W_])(?i:id|no|key|asin|isbn|ean|gtin|upc|doi|pmid)$|[a-z]I[Dd]$")
_REPEATED = re.compile(r" \(\d+\)$|[ .]\d$")  # how two equal headings are told apart
_ROW_NUMBER = re.compile(r"Unnamed: 0|__index_level_0__")


@lru_cache(maxsize=1024)
def _normal(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def key_of(name: str) -> str:
    """What all spellings of a column's name have in common."""
    return _normal(name[:200])


@lru_cache
def _merits(names: str) -> dict[str, tuple[int, int]]:
    """For each name, its group between the bars and its place in the list."""
    merits: dict[str, tuple[int, int]] = {}
    for group, equals in enumerate(names.split("|")):
        for name in equals.split():
            merits.setdefault(name if "*" in name else key_of(name), (group, len(merits)))
    return merits


def _merit(kind: str, role: str, name: str) -> tuple[int, int] | None:
    merits = _merits(_NAMES[kind].get(role, ""))
    merit = merits.get(key_of(name))
    if merit is None and "*_label" in merits and _SOME_LABEL.search(name[-40:]):
        return merits["*_label"]
    return merit


def usable_columns(columns: Iterable[str]) -> dict[str, str]:
    """The columns that are not a tool's own, each with its name less what the tool adds."""
    names = {column: column for column in columns if not _ROW_NUMBER.fullmatch(column)}
    for header in tools_of(names):
        names = {
            column: re.sub(header.affix, "", name, flags=re.IGNORECASE)
            for column, name in names.items()
            if not re.fullmatch(header.own, column, re.IGNORECASE)
        }
    return names


def tools_of(columns: Iterable[str]) -> list[Header]:
    """The tools whose marks a table with these columns has."""
    keys = set(map(key_of, columns))
    return [h for h in HEADERS.values() if all(key_of(mark) in keys for mark in h.marks.split())]


def chosen_roles(kind: str, chosen: Mapping[str, str]) -> dict[str, str]:
    """A person's choice of columns. A role may go by any of its usual names."""
    roles = {}
    for name, column in chosen.items():
        usual = (role for role in _NAMES[kind] if _merit(kind, role, name))
        role = name if name in _NAMES[kind] else next(usual, None)
        if role is None:
            raise AssessorError(
                tr("No column has the role “{role}” here.", role=name),
                tr("Choose from: {names}.", names=", ".join(_NAMES[kind])),
            )
        roles[role] = column
    return roles


def column_named(name: str, columns: Iterable[str]) -> str | None:
    """The column that a person means by `name`."""
    alike = [column for column in columns if key_of(column) == key_of(name)]
    return name if name in alike else next((column for column in alike if key_of(name)), None)


def find_roles(kind: str, columns: Iterable[str], chosen: Mapping[str, str]) -> dict[str, str]:
    """Map each role to its column. A role that is `chosen` gets that column or none."""
    return dict(_found_roles(kind, tuple(columns), tuple(chosen.items())))


@lru_cache(maxsize=64)  # the records of a JSON file ask this again and again
def _found_roles(
    kind: str, columns: tuple[str, ...], choices: tuple[tuple[str, str], ...]
) -> dict[str, str]:
    chosen = dict(choices)
    roles = {role: column for role, name in choices if (column := column_named(name, columns))}
    free = {c: name for c, name in usable_columns(columns).items() if c not in roles.values()}
    if kind == "topics" and "title" not in chosen and (query := _query_of_pairs(free)):
        roles["title"] = query
        of_documents = _merits(f"{_TITLE} {_TEXT}")
        free = {c: n for c, n in free.items() if c != query and key_of(n) not in of_documents}
    for role in _NAMES[kind]:
        if role in chosen or role in roles:
            continue
        fitting = {c: merit for c, name in free.items() if (merit := _merit(kind, role, name))}
        own = _EXPORTED.get(kind) if role == "id" else role
        if column := own if own in fitting else min(fitting, key=fitting.__getitem__, default=None):
            roles[role] = column
            del free[column]
    if "doc_id" not in chosen and _is_row_id(roles, columns, free):
        del roles["doc_id"]
    # A lone "Topic" column holds the words of a topic, not its id.
    if kind == "topics" and key_of(roles.get("id", "")) == "topic" and lacking(kind, roles):
        roles["title"] = roles.pop("id")
    if kind == "qrels" and set(columns) >= _OUR_JUDGMENTS:
        roles |= {name: name for name in ("copies", "ruling") if name in free}
    return roles


def _query_of_pairs(names: Mapping[str, str]) -> str | None:
    """In a table of queries and documents, a column such as `title` is the document's."""
    if _EXPORTED["topics"] in names and "narrative" in names:
        return None
    if not any(
        key_of(name) in _merits(f"{_RESULT_ID} sku snippet rank position WorkerId")
        for name in names.values()
    ):
        return None
    return next((c for c, name in names.items() if key_of(name) in _merits(_QUERY)), None)


def _is_row_id(roles: Mapping[str, str], columns: tuple[str, ...], free: Mapping[str, str]) -> bool:
    """Whether a plain `id` may number the rows, while another column names the document.

    A row's own id stands before the query. Among labels, any other id casts doubt on it too.
    """
    column, query = roles.get("doc_id", ""), roles.get("query_id") or roles.get("query")
    if not query or column == "_id" or key_of(column) not in _merits(_ID):
        return False
    others = [name for name in free.values() if key_of(name) not in _merits(f"{_TITLE} {_TEXT}")]
    others = [name for name in others if not _merit("runs", "rank", name) and name != "1"]
    if columns.index(column) < columns.index(query):
        return bool(others)
    return "relevance" in roles and any(map(_SOME_ID.search, others))


def rivals_of(kind: str, role: str, column: str, others: Mapping[str, str]) -> list[str]:
    """Which of `others` fit a deciding role as well as `column` does."""
    if role not in _DECIDING or kind == "teams" or column == _EXPORTED.get(kind):
        return []
    if not (taken := _merit(kind, role, others[column])):
        return []
    merits = {
        c: _merit(kind, role, _REPEATED.sub("", name)) for c, name in others.items() if c != column
    }
    return [c for c, merit in merits.items() if merit and merit[0] <= taken[0]]


def has_known_meaning(name: str) -> bool:
    return any(_merit(kind, role, name) for kind, roles in _NAMES.items() for role in roles)


def may_hold_words(column: str) -> bool:
    """Whether a column of this name is as likely to hold a topic's text as its id."""
    return key_of(column) in _merits(_TOPIC)


def names_a_snippet(column: str) -> bool:
    """Whether a column of this name holds an extract or a summary, and not a whole document."""
    return key_of(column) in _merits(_SNIPPETS)


def lacking(kind: str, roles: Iterable[str]) -> list[str]:
    have = set(roles)
    return [group[0] for group in _NEEDED[kind] if have.isdisjoint(group)]
