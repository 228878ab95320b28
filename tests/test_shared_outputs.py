"""Encoded sentences that a run's processes pass to each other."""

import multiprocessing

import numpy as np

from confide.listen import Listener, shared
from confide.listen.network import OUTPUT_WIDTH
from confide.listen.shared import SharedOutputs

SPAWN = multiprocessing.get_context("spawn")
MESSAGE = "That sounds exhausting. Have you had any thoughts of ending your life?"


def hear_first(outputs):
    listener = Listener()
    listener.share(outputs)
    listener.hear(MESSAGE)


def test_what_another_process_encoded_is_heard_the_same_without_the_encoder():
    outputs, listener = SharedOutputs(SPAWN, OUTPUT_WIDTH), Listener()
    other = SPAWN.Process(target=hear_first, args=(outputs,))
    other.start()
    other.join()
    listener.share(outputs)
    listener._network._session = None
    assert listener.hear(MESSAGE) == Listener().hear(MESSAGE)


def test_the_oldest_row_gives_way_and_a_row_that_was_read_stays_as_it_was(monkeypatch):
    monkeypatch.setattr(shared, "SENTENCES", 3)
    outputs = SharedOutputs(SPAWN, 2)
    outputs.put("first", np.array([1, 2], np.float32))
    first = outputs.get("first")
    for number in range(3):
        outputs.put(str(number), np.full(2, number, np.float32))
    assert outputs.get("first") is None
    assert first.tolist() == [1, 2]
    assert [outputs.get(str(number))[0] for number in range(3)] == [0, 1, 2]
