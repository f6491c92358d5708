"""Ways in which a file gets damaged, as hypothesis strategies."""

import copy
import json

from hypothesis import strategies as st

DROPPED, DOUBLED = object(), object()
NUMBERS = [0, 1, -1, 2, 201, 0.001, 10**11, 10**30, -(10**30), 1e308, -1e308, float("nan"), float("inf")]
TEXTS = ["", " ", "x", "²", "NaN", "sNaN", "1e999999999", "\ud800", "\0", "😀", "{x}", "<b>", "x" * 20_001, "9" * 5000]
TIMES = ["00:00", "23:55", "24:00", "0001-01-01", "1900-01-01", "2999-12-31", "2999-12-31 24:00", "9999-12-31 23:00"]
VALUES = [DROPPED, DOUBLED, None, True, False, [], {}, [[]], [None], {"x": 1}, *NUMBERS, *TEXTS, *TIMES]


def places(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*path, key), value
        yield from places(value, (*path, key))


def changed(data, path, value):
    parent = data = copy.deepcopy(data)
    for key in path[:-1]:
        parent = parent[key]
    if value is DROPPED:
        del parent[path[-1]]
    elif value is DOUBLED:
        parent[path[-1]] = old * 2 if isinstance(old := parent[path[-1]], list | str | int | float) else [old, old]
    else:
        parent[path[-1]] = value
    return data


@st.composite
def misshapen(draw, data):
    """As JSON, with up to three values dropped, made absurd, or taken from elsewhere in the data."""
    for _ in range(draw(st.integers(1, 3))):
        if found := list(places(data)):
            value = draw(st.sampled_from(VALUES) | st.sampled_from([value for _, value in found]))
            data = changed(data, draw(st.sampled_from(found))[0], value)
    return json.dumps(data).encode()


@st.composite
def garbled(draw, text):
    """With a stretch of its bytes replaced, or its end lost."""
    whole = text.encode()
    start = draw(st.integers(0, len(whole)))
    marks = st.text("0123456789-:,.[]{}&*!|>'\"\\\n\t #%e", max_size=3).map(str.encode)
    lost = draw(st.sampled_from([0, 1, 2, 10, 100, len(whole)]))
    return whole[:start] + draw(marks | st.binary(max_size=3)) + whole[start + lost :]
