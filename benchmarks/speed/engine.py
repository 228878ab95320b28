"""The engine, in this process, against a bare call of the encoder."""

import statistics
import time

import numpy as np
from messages import long_turns, short_questions
from tokenizers import Tokenizer

from confide import PatientEnv
from confide.batch import step_batch
from confide.listen import Listener
from confide.listen.encoder import MODEL, TOKENIZER, locate, one_thread_session

TURNS_AN_EPISODE, ROUNDS = 15, 7
LATE_TURNS, PATIENTS = (2, 200, 400), 12
# Long turns here are all questions, which would make the patient leave.
PATIENT = {"loss_rate": 0}


def seconds_each(work, items):
    started = time.perf_counter()
    for item in items:
        work(item)
    return (time.perf_counter() - started) / len(items)


def seconds_a_turn(env, messages):
    total = 0.0
    for at in range(0, len(messages), TURNS_AN_EPISODE):
        env.reset(seed=at)
        part = messages[at : at + TURNS_AN_EPISODE]
        total += seconds_each(env.step, part) * len(part)
    return total / len(messages)


def fresh_env(**settings):
    """Its listener has heard nothing, so no cache helps it."""
    return PatientEnv("builtin", listener=Listener(), behaviour=PATIENT, **settings)


def median_of_rounds(measure):
    rounds = [measure() for _ in range(ROUNDS)]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def bare_encoder():
    """Text to a mean vector, with nothing of Confide's around it."""
    tokenizer = Tokenizer.from_file(str(locate() / TOKENIZER))
    tokenizer.no_padding()
    session = one_thread_session(locate() / MODEL)

    def encode(text):
        ids = np.array([tokenizer.encode(text).ids])
        inputs = {"attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return session.run(None, {"input_ids": ids, **inputs})[0][0].mean(0)

    return encode


def short_turns():
    """Seconds for the bare encoder, a new message and a repeated one."""

    def measure():
        env = fresh_env()
        bare = seconds_each(encode, messages)
        return bare, seconds_a_turn(env, messages), seconds_a_turn(env, messages)

    messages, encode = short_questions(), bare_encoder()
    return median_of_rounds(measure)


def batched_turn(size):
    messages, listener = short_questions(), Listener()
    envs = [PatientEnv("builtin", listener=listener, behaviour=PATIENT) for _ in range(size)]
    for seed, env in enumerate(envs):
        env.reset(seed)
    batches = [messages[at : at + size] for at in range(0, len(messages) - size + 1, size)]
    return seconds_each(lambda batch: step_batch(envs, batch), batches) / size


def seconds_from_turn(env, turn, timed):
    """Seconds a turn for ten messages, after enough others to reach that turn."""
    lead_up, total = short_questions()[: turn - 1], 0.0
    for seed in range(PATIENTS):
        env.reset(seed)
        seconds_each(env.step, lead_up)
        total += seconds_each(env.step, timed[10 * seed : 10 * seed + 10])
    return total / PATIENTS


def early_and_late_turns():
    """For each of LATE_TURNS, the same messages when they are new and when they are repeated."""

    def measure():
        costs = []
        for turn in LATE_TURNS:
            env = fresh_env(max_turns=1_000)
            costs += [seconds_from_turn(env, turn, timed) for _ in range(2)]
        return costs

    timed = short_questions()[-10 * PATIENTS :]
    return median_of_rounds(measure)


def run(show):
    bare, new, repeated = short_turns()
    show("Bare encoder call", bare)
    show("Turn, new short message", new, f"{new / bare:.2f} times the bare call")
    show("Turn, repeated message", repeated, f"{repeated / bare:.2f} times the bare call")
    for size in (32, 320):
        each = batched_turn(size)
        show(f"Turn in a batch of {size}, all cores", each, f"{each / new:.2f} times a single step")
    usual, tenfold = (seconds_a_turn(fresh_env(), long_turns(words)) for words in (250, 2_500))
    show("Turn of 250 words", usual)
    show("Turn of 2,500 words", tenfold, f"{tenfold / usual:.1f} times the 250-word turn")
    costs = early_and_late_turns()
    for kind, (early, *later) in (("new", costs[::2]), ("repeated", costs[1::2])):
        for turn, late in zip(LATE_TURNS[1:], later, strict=True):
            show(f"Turn {turn}, {kind} message", late, f"{late / early:.2f} times turn 2")
    show("Reset", seconds_each(fresh_env().reset, range(1_000)))
    return new
