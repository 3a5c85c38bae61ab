import random
import string
from collections import Counter
from hashlib import sha256

import pytest

from assessor.search.near_duplicates import clusters, signatures

HAN = [chr(code) for code in range(0x4E00, 0x5200)]


def labels_of(texts):
    return clusters(signatures(texts)).tolist()


def edited(text, changes, letters, luck):
    for place in luck.sample(range(len(text)), changes):
        text = text[:place] + luck.choice(["", *luck.sample(letters, 2)]) + text[place + 1 :]
    return text


@pytest.mark.parametrize("letters", [string.ascii_lowercase, HAN], ids=["latin", "han"])
@pytest.mark.parametrize("length", [100, 3000])
def test_small_edits_are_found_and_different_texts_stay_apart(letters, length):
    luck = random.Random(1)
    texts = ["".join(luck.choices(letters, k=length)) for _ in range(100)]
    labels = labels_of(texts + [edited(text, length // 100, letters, luck) for text in texts])
    assert labels[:100] == labels[100:]
    assert len(set(labels)) == 100


def test_case_width_and_blanks_make_no_difference():
    assert len(set(labels_of(["Tidal  power\r\n", "ｔｉｄａｌ power"]))) == 1


def test_empty_and_short_texts_are_not_alike():
    assert len(set(labels_of(["", "", " \n", "a", "b", "yes", "no", "京都", "東京"]))) == 9
    assert labels_of([]) == []


def test_small_steps_make_no_long_chain():
    text = "".join(random.Random(1).choices(string.ascii_lowercase, k=5000))
    labels = labels_of([text[start : start + 1000] for start in range(0, 4000, 20)])
    assert 5 <= max(Counter(labels).values()) <= 25


def test_the_order_of_the_documents_does_not_matter():
    text = "".join(random.Random(2).choices(string.ascii_lowercase, k=2000))
    texts = [text[start : start + 500] for start in range(0, 1500, 30)]
    pairs = set(zip(labels_of(texts), labels_of(texts[::-1])[::-1], strict=True))
    assert len(pairs) == len(set(labels_of(texts))) == len(set(labels_of(texts[::-1])))


def test_stored_signatures_stay_valid():
    stored = signatures(["Tidal power in estuaries 潮汐發電"]).tobytes()
    assert sha256(stored).hexdigest()[:16] == "21444fe23c2d5ba1"
