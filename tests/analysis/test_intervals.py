import statistics

import pytest

from dutybench.analysis.intervals import ClusteredMean, t_quantile


def estimate(clusters, is_share=True):
    mean = ClusteredMean()
    for name, values in enumerate(clusters):
        for value in values:
            mean.add(name, value)
    return mean.estimate(is_share)


@pytest.mark.parametrize(("degrees", "value"), [(1, 12.706), (5, 2.571), (10, 2.228), (30, 2.042), (1000, 1.962)])
def test_t_quantiles_match_the_tables(degrees, value):
    assert t_quantile(degrees) == pytest.approx(value, abs=0.002)


def test_an_unbounded_score_gets_students_interval():
    values = [3, 5, 4, 9, 1, 2]
    margin = t_quantile(5) * statistics.stdev(values) / 6**0.5
    assert estimate([[value] for value in values], is_share=False) == pytest.approx((4, 4 - margin, 4 + margin, 6))


def test_repeats_that_agree_do_not_narrow_the_interval():
    values = [0, 1, 1, 0.5, 0.25, 1]
    assert estimate([[value] * 50 for value in values])[:3] == pytest.approx(estimate([[v] for v in values])[:3])


def test_no_violation_in_twenty_tasks_does_not_prove_that_there_is_none():
    assert estimate([[0]] * 20) == pytest.approx((0, 0, 0.168, 20), abs=0.001)


def test_a_score_that_no_episode_has_is_null():
    assert estimate([]) == (None, None, None, 0)
