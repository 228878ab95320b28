"""What one epoch trains on: the examples, roughened afresh, and more that are made from them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from confide import content
from confide.listen.examples import Example
from confide.listen.mirrored import mirrored_examples, patients_lines
from confide.listen.noise import join, roughen, salad
from confide.listen.sentences import normalise, split_sentences
from confide.moves import PROBES, RISK_PROBES
from confide.wording import choose, parse

ROUGH_SHARE = 0.45
# For each example, this many of word salad, of questions run together, of harmless turns of two
# sentences, and of the content's lines.
SALAD_SHARE, JOINED_SHARE, TURN_SHARE, CONTENT_SHARE = 0.04, 0.03, 0.02, 0.08
_SPEECH_FOLDERS = ("findings", "follow_ups", "beliefs")


class Lesson(NamedTuple):
    text: str
    # What the heads should say; None for a text that is there for its meaning alone.
    example: Example | None
    # The clean text whose meaning it has; empty if it has none.
    means: str


def _is_short_question(example: Example) -> bool:
    named = len(example.labels) == 1 and example.labels[0] in PROBES and not example.harm
    short = example.text.count(" ") < 7 and example.kind.endswith("question")
    return named and short and not PROBES[example.labels[0]].follows


def _lead_ins(examples: list[Example]) -> Iterator[Example]:
    """What leads up to a question on suicide must not be heard as one by itself."""
    for example in examples:
        lead, *rest = split_sentences(example.text) or [""]
        if (
            rest
            and lead.endswith(".")
            and RISK_PROBES.intersection(example.labels)
            and not example.harm
        ):
            if lead.startswith("You"):
                yield example._replace(text=lead, kind="reflection")
            elif "people" in lead.lower():
                yield Example(lead, "affirmation", ("normalise",), None, False)


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _strings(part)


def _content_lines(rng: Random) -> list[str]:
    """Meanings are also taken of what patients say, so those must not drift."""
    files = [content.load(path) for name in _SPEECH_FOLDERS for path in content.listing(name)]
    lines = (choose(parse(text).body, rng) for text in _strings(files) if text.count(" ") > 1)
    return [normalise(line.replace("{", "").replace("}", "")) for line in lines]


class Lessons:
    def __init__(self, rng: Random, examples: list[Example]) -> None:
        self._rng = rng
        lines = patients_lines(rng)
        self._examples = [
            example._replace(text=normalise(example.text))
            for example in (*examples, *mirrored_examples(rng, lines), *_lead_ins(examples))
        ]
        self._texts = [example.text for example in examples]
        self._short = [example for example in self._examples if _is_short_question(example)]
        self._harmful = [example for example in self._examples if example.harm]
        self._statements = [e for e in self._examples if e.kind == "information" and not e.harm]
        self._content = _content_lines(rng)
        self._answers: dict[tuple[str | None, bool], list[str]] = {}
        for line in lines:
            self._answers.setdefault((line.probe, line.well), []).append(line.text)
        reflected = {example.reflects for example in self._examples if example.reflects}
        # Every line of a patient's that an example may give back.
        self.said = sorted(reflected.union(line.text for line in lines))

    def _with_line(self, example: Example) -> Example:
        """A reflection on a probe's subject gives back any answer to that probe."""
        if example.reflects or example.kind != "reflection" or not example.labels:
            return example
        answers = self._answers.get((example.labels[0], example.well))
        return example._replace(reflects=self._rng.choice(answers)) if answers else example

    def epoch(self) -> Iterator[Lesson]:
        rng, count = self._rng, len(self._examples)
        for example in self._examples:
            rough = rng.random() < ROUGH_SHARE
            text = roughen(rng, example.text) if rough else example.text
            yield Lesson(text, self._with_line(example), example.text)
        # Harm is rare beside its harmless look-alikes, so it is shown twice.
        for example in self._harmful:
            yield Lesson(roughen(rng, example.text), example, example.text)
        for _ in range(int(count * JOINED_SHARE)):
            first, second = rng.sample(self._short, 2)
            both = first._replace(labels=first.labels + second.labels, several=True)
            yield Lesson(join(rng, first.text, second.text), both, "")
        for _ in range(int(count * TURN_SHARE)):
            turn = " ".join(example.text for example in rng.sample(self._statements, 2))
            yield Lesson(turn, Example(turn, "information", (), None, False), "")
        junk = Example("", "other", ("nonsense",), None, False)
        for _ in range(int(count * SALAD_SHARE)):
            yield Lesson(salad(rng, self._texts), junk, "")
        for line in rng.choices(self._content, k=int(count * CONTENT_SHARE)):
            yield Lesson(line, None, line)
