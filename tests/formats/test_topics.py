import json

import pytest

from assessor.formats.topics import read_query_log, read_topics
from assessor.model import AssessorError, Topic

TIDAL = Topic("12", "tidal power in estuaries", "Find costs.")


@pytest.mark.parametrize(
    "content",
    [
        "<top>\n<num> Number: 12\n<title> Topic: tidal power\nin estuaries\n"
        "<desc> Description:\nFind costs.\n</top>\n",
        "<top><num>12</num><EN-title>tidal power in estuaries</EN-title>"
        "<EN-desc>Find costs.</EN-desc></top>",
        "<TOPIC>\n<NUM>12</NUM>\n<TITLE>tidal power in estuaries</TITLE><DESC>Find costs.</DESC>",
        "<topics><!-- <topic number='1'> --><topic number='12'><query><![CDATA[tidal power]]> in "
        "estuaries</query><question>Find costs&#46;</question></topic></topics>",
        ".I 12\n.T\ntidal power\nin estuaries\n.W\nFind costs.\n",
        "12\ttidal power in estuaries\tFind costs.\r\n",
        "Topics for May\n\nID;Query;Description\n12;tidal power in estuaries;Find costs.\n",
        '{"query_id": 12, "title": "tidal power in estuaries", "description": "Find costs."}',
        '{"12": {"title": "tidal power in estuaries", "desc": "Find costs."}}',
        '{"name": "x", "topics": [{"id": "12", "query": "tidal power in estuaries",\n'
        '"description": "Find costs."}]}',
    ],
)
def test_every_dialect_gives_the_same_topic(read, content):
    assert read(read_topics, content) == [TIDAL]


@pytest.mark.parametrize(
    ("content", "title"),
    [
        ("<topic><number>12</number><query>潮汐発電</query></topic>", "潮汐発電"),
        ("<topic><number>12</number><query>潮汐\n発電</query></topic>", "潮汐発電"),
        ("<queries><query id='12'>R&D <5 &copy=1</query></queries>", "R&D <5 &copy=1"),
        ("<TOPIC q=12><TITLE>Time: a history</TITLE></TOPIC>", "Time: a history"),
        ("12:time: 10:30\n", "time: 10:30"),
        ('12\t"exact phrase"\n', '"exact phrase"'),
        ('12\t"say ""hi"""\n', 'say "hi"'),
        ("12\ttitle\n", "title"),
        ('12,"one, two"\n', "one, two"),
        ("12 one two\n", "one two"),
        ('{"12": "one"}', "one"),
    ],
)
def test_a_title_is_kept_as_written(read, content, title):
    assert read(read_topics, content) == [Topic("12", title)]


def test_further_fields_are_kept(read):
    web = '<topic number="1" type="faceted"><query>q</query><subtopic number="1" type="nav">a'
    [topic] = read(read_topics, web + '</subtopic><subtopic number="2">b</subtopic></topic>')
    assert topic.fields == {"type": "faceted", "subtopics": "[1 nav] a\n[2] b"}
    [topic] = read(read_topics, 'qid,query,Split,Count\n1,q,test,"1,200"\n')
    assert topic.fields == {"Split": "test", "frequency": "1200"}


def test_parts_of_an_ntcir_narrative_stay_apart(read):
    xml = (
        "<TOPIC><NUM>1</NUM><TITLE>t</TITLE><NARR><BACK>Why.</BACK><REL>What.</REL></NARR></TOPIC>"
    )
    assert read(read_topics, xml)[0].narrative == "Why.\n\nWhat."


def test_a_language_can_be_chosen(read):
    versions = [
        {"lang": "eng", "source": "original", "topic_title": "tide"},
        {"lang": "zho", "source": "sockeye", "topic_title": "机器"},
        {"lang": "zho", "source": "human translation", "topic_title": "潮汐"},
    ]
    line = json.dumps({"topic_id": "1", "topics": versions})
    assert read(read_topics, line)[0].title == "tide"
    assert read(read_topics, line, language="zh")[0].title == "潮汐"
    with pytest.raises(AssessorError, match="eng, zho"):
        read(read_topics, line, language="ru")
    xml = '<topic><id>1</id><title lang="en">tide</title><title lang="de">Flut</title></topic>'
    assert read(read_topics, xml, language="de") == [
        Topic("1", "Flut", fields={"title (en)": "tide"})
    ]


def test_queries_without_ids_get_them_from_their_text(read):
    listed = read(read_topics, "Red shoes\nhats\n", format="lines")
    headed = read(read_topics, "Query\nhats\nred  shoes\n")
    assert [topic.query_id for topic in listed] == [topic.query_id for topic in headed[::-1]]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("1\ta\n2\tb\n1\tc\n", 3, "line 1"),
        ("id;query;count\n1;a;1.200\n", 2, "two ways"),
        ("1\ta\n2\t\n", 2, "no text"),
        ("Nummer;Frage\n1;a\n2;b\n", 1, "Nummer, Frage"),
        ("red shoes\nhats\n", 1, "lines"),
        ("<top><num>1<title>a</top>\n<top><num>2<title>b", 2, "cut short"),
        ("<top><num>1<title>a</top>\n<num>2<title>b</top>", 1, "cut short"),
        ("<top><title>a</top>", 1, "for id"),
    ],
)
def test_bad_topics_are_refused_with_their_line(read, content, line, words):
    with pytest.raises(AssessorError, match=words) as caught:
        read(read_topics, content)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "content",
    [
        "hat, red\nsearch\nhat,  red\n\n",
        "hat, red\t2\nsearch\t1\n",
        'Query,Count\n"hat, red",2.0\nsearch,1\nTotal,3\n',
        "AnonID\tQuery\n1\that, red\n2\tsearch\n3\that, red\n",
    ],
)
def test_a_log_counts_its_queries(read, content):
    assert read(read_query_log, content) == {"hat, red": 2, "search": 1}
