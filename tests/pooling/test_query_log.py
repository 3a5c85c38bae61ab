from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from assessor.pooling.query_log import sample_queries


@given(st.lists(st.integers(1, 10) | st.integers(1, 10**6)), st.integers(0, 12), st.integers(0, 99))
def test_a_sample_has_different_queries_whatever_the_order_of_the_log(frequencies, n, seed):
    log = [(f"q{i}", frequency) for i, frequency in enumerate(frequencies)]
    sample = sample_queries(Counter(dict(log)), n, seed)
    assert len(set(sample)) == len(sample) == min(n, len(log))
    assert set(sample) <= set(log)
    assert sample == sample_queries(Counter(dict(log[::-1])), n, seed)


def test_head_and_tail_get_their_shares_of_the_traffic_in_every_sample():
    log = Counter({"weather": 5000})
    log.update({f"common {i}": 30 for i in range(20)} | {f"rare {i}": 1 for i in range(400)})
    samples = [sample_queries(log, 11, seed) for seed in range(5)]
    for sample in samples:
        assert [frequency for _, frequency in sample] == [5000] + [30] * 6 + [1] * 4
    assert len(set(map(tuple, samples))) == 5


def test_a_querys_chance_follows_its_frequency():
    log = Counter(a=6, b=3, c=1)
    drawn = Counter(sample_queries(log, 1, seed)[0][0] for seed in range(2000))
    assert all(abs(drawn[query] / 2000 - log[query] / 10) < 0.03 for query in log)
