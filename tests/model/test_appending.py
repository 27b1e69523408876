"""Appending to a long string grows a spare in place, and no program can tell."""

import gc
import random
import tracemalloc

import pytest
import unsugar.operator as op

LONG = 10**6


@pytest.fixture
def traced():
    gc.collect()
    tracemalloc.start()
    yield
    tracemalloc.stop()


def test_appends_give_what_the_operator_gives():
    chance = random.Random(0)
    parts = [["a" * 5000] for _ in range(20)]
    texts, kept = ["".join(each) for each in parts], []
    for _ in range(20_000):
        index = min(chance.randrange(20), chance.randrange(20), chance.randrange(20))
        suffix = chance.choice(["b", "cd", ""] * 200 + ["é", "€", "😀", "\ud800"])
        texts[index] = chance.choice([op.add, op.iadd])(texts[index], suffix)
        parts[index].append(suffix)
        if chance.random() < 0.02:
            kept.append((texts[index], hash(texts[index]), "".join(parts[index])))
    assert texts == ["".join(each) for each in parts]
    assert all((text, code) == (copy, hash(copy)) for text, code, copy in kept)


@pytest.mark.parametrize("function", [op.add, op.iadd])
def test_a_run_of_appends_stops_copying(traced, function):
    one, other, copies = "a" * LONG, "b" * LONG, 0
    for _ in range(200):
        tracemalloc.reset_peak()
        before, _ = tracemalloc.get_traced_memory()
        one = function(one, "c")
        other = function(other, "d")
        copies += tracemalloc.get_traced_memory()[1] - before > LONG // 2
    assert (one, other) == ("a" * LONG + "c" * 200, "b" * LONG + "d" * 200)
    assert 0 < copies < 15


def test_the_collector_releases_the_spare(traced):
    def strings_held():
        return round(tracemalloc.get_traced_memory()[0] / LONG)

    text = op.add("a" * LONG, "b")
    assert strings_held() == 1
    for _ in range(20):
        text = op.iadd(text, "b")
    assert strings_held() == 2
    for _ in range(10):
        gc.collect(0)
    assert strings_held() == 1
    for _ in range(20):
        text = op.iadd(text, "b")
    del text
    gc.collect(0)
    assert strings_held() == 0
