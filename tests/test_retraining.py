"""Training and export. They need the `retrain` extra, and are skipped without it."""

import numpy as np
import pytest

from confide.listen import Listener
from confide.listen.encoder import Encoder
from confide.listen.examples import read_examples
from confide.listen.network import Network

torch = pytest.importorskip("torch")
pytest.importorskip("onnx")

from confide.listen import lessons, meanings, train  # noqa: E402
from confide.listen.export import export  # noqa: E402
from confide.listen.model import Pretrained, build  # noqa: E402

EXAMPLES = """## sleep
o How are your nights?
## appetite
o How is your eating?
> I lie awake for hours.
## sleep
r The nights are long.
## !dismissing
i Everyone gets tired.
i Everybody has problems.
i We all feel like that.
"""


def test_an_untrained_export_is_the_public_encoder():
    encoder, sentence = Encoder(), "How have you been sleeping lately?"
    pretrained = Pretrained(encoder.path)
    heads = export(build(pretrained), pretrained, encoder.path)
    assert not np.any(heads["layers_3_widen"])
    assert Network(encoder, heads).score(sentence).meaning @ encoder.meaning(sentence) > 0.999


def test_training_writes_heads_that_know_the_examples(tmp_path, monkeypatch):
    monkeypatch.setattr(lessons, "mirrored_examples", lambda rng, lines: ())
    monkeypatch.setattr(meanings, "_content_texts", lambda: ["feels low"])
    monkeypatch.setattr(train, "USUAL_LINES", 4)
    (tmp_path / "mine.txt").write_text(EXAMPLES)
    examples = list(read_examples([tmp_path / "mine.txt"])) * 8
    train.train(examples, tmp_path / "heads", Encoder(), print)
    hear = Listener(heads=tmp_path / "heads").hear
    assert [hear(example.text).topics for example in examples[:2]] == [("sleep",), ("appetite",)]
