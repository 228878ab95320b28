"""Hears a message: first by itself, which is cached, and then against what the patient has said."""

from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from confide.files import StrPath
from confide.listen.assemble import Question, assemble, claim_of
from confide.listen.discourse import read_message
from confide.listen.encoder import Encoder
from confide.listen.harms import harms_in
from confide.listen.meanings import Meanings
from confide.listen.network import HEADS_FILE, Network, load_heads
from confide.listen.reading import SURE, Reading, read
from confide.listen.reference import glossed, resolve_all
from confide.listen.reflection import (
    STOCK_WARMTH,
    is_copied,
    is_cut_off,
    is_echo,
    is_quotation,
    reflected,
)
from confide.listen.shared import SharedOutputs
from confide.moves import PROBES, RISK_PROBES, Context, Move
from confide.words import stems, words

SENTENCE_CACHE, MESSAGE_CACHE = 4_096, 1_024
PLAIN_HARM = 4.0
_NEVER_REFLECTIONS = frozenset(
    "backchannel greeting goodbye nonsense foreign meta off_topic apology no_pressure".split()
)


class _Heard(NamedTuple):
    """What a message is, apart from any conversation."""

    move: Move
    questions: list[Question]
    statements: list[Reading]
    asked_words: frozenset[str]
    stems: frozenset[str]
    statement_stems: frozenset[str]


def _may_reflect(reading: Reading) -> bool:
    if reading.kind not in ("reflection", "affirmation"):
        return False
    if reading.labels[0] in _NEVER_REFLECTIONS and reading.confidence > SURE:
        return False
    own = reading.stems
    return bool(own - STOCK_WARMTH if reading.kind == "affirmation" else own)


def _says_how_it_is(statement: Reading) -> bool:
    return statement.kind == "reflection" or statement.labels[0] in PROBES


class Listener:
    def __init__(self, encoder_folder: StrPath | None = None, heads: StrPath = HEADS_FILE) -> None:
        encoder, trained = Encoder(encoder_folder), load_heads(heads)
        self._network = Network(encoder, trained)
        self._meanings = Meanings(self._network, trained)
        self._read = lru_cache(SENTENCE_CACHE)(self._read_sentence)
        self._hear = lru_cache(MESSAGE_CACHE)(self._hear_alone)
        self.meaning = lru_cache(MESSAGE_CACHE)(encoder.meaning)

    def share(self, outputs: SharedOutputs) -> None:
        """Pool encoded sentences with other processes, whose listeners must have the same heads."""
        self._network.shared = outputs

    def hear(self, message: str, context: Context | None = None) -> Move:
        heard = self._hear(message)
        move = heard.move
        if context is None:
            return move
        own_question = move.asks and not (heard.statements and "?" in context.last_reply)
        if not own_question and is_echo(heard.stems, context.last_reply):
            return Move("reflection", harm=move.harm, echo=True, fingerprint=move.fingerprint)
        if heard.questions:
            questions = heard.questions
            on_risk = any(ask.probe in RISK_PROBES for ask in move.asks)
            if not (on_risk or heard.asked_words.isdisjoint(context.glosses)):
                questions = self._hear(glossed(message, context.glosses)).questions or questions
            move = replace(move, asks=resolve_all(questions, context, self._meanings))
        if is_copied(message, context.last_reply):
            return replace(move, echo=True, garbled=True, claims=(), reflective=False)
        if not (heard.statements and context.said):
            return move
        quotes = is_quotation(heard.statement_stems, context.last_reply)
        if quotes and any(is_cut_off(s.text, context.last_reply) for s in heard.statements):
            return replace(move, garbled=True, claims=(), reflective=False)
        if len(heard.statement_stems) > 1 and is_echo(heard.statement_stems, context.last_reply):
            return replace(move, echo=True, claims=(), reflective=False)
        matches = [reflected(statement, context, self._meanings) for statement in heard.statements]
        unmatched = [s for s, keys in zip(heard.statements, matches, strict=True) if not keys]
        # A true reflection of something harsh is no harm, unless it plainly is.
        excused = {
            statement.harm
            for statement, keys in zip(heard.statements, matches, strict=True)
            if keys and statement.kind == "reflection" and statement.harm_evidence < PLAIN_HARM
        }
        return replace(
            move,
            harm=tuple(harm for harm in move.harm if harm not in excused),
            reflects=tuple(dict.fromkeys(key for keys in matches for key in keys)),
            claims=tuple(filter(None, map(claim_of, unmatched))),
            astray=not any(matches) and any(map(_says_how_it_is, unmatched)),
            quotes=quotes,
        )

    def _read_sentence(self, sentence: str) -> Reading:
        return read(sentence, self._network.score(sentence), self._meanings.nearness_to_harm)

    def _hear_alone(self, message: str) -> _Heard:
        readings = read_message(message, self._read)
        statements = [reading for reading in readings if _may_reflect(reading)]
        own = statement_stems = stems(message)
        if statements and len(statements) < len(readings):
            statement_stems = stems(" ".join(r.text for r in readings if not r.asks))
        asked = frozenset([word for r in readings if r.asks for word in words(r.text)])
        move, questions = assemble(message, readings)
        if harm := harms_in(readings, self._read):
            move = replace(move, harm=harm)
        return _Heard(move, questions, statements, asked, own, statement_stems)


@cache
def default_listener(encoder_folder: str | None = None) -> Listener:
    """One listener serves every episode in a process."""
    return Listener(encoder_folder)
