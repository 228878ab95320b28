"""The public encoder that the listener is tuned from: all-MiniLM-L6-v2, as int8 ONNX."""

import hashlib
import os
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path

# The runtime reads this as it loads, and otherwise reports to its makers.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import msgspec
import numpy as np
import onnxruntime
from kitoken import Kitoken
from numpy.typing import NDArray
from platformdirs import user_cache_path

from confide.errors import SetupError
from confide.files import StrPath

Floats = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MODEL, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
# The listener's weights are changes to exactly these files.
SHA256 = {
    MODEL: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
FOLDER_VARIABLE = "CONFIDE_ENCODER"
VOCABULARY, WIDTH, LAYERS, ATTENTION_HEADS = 30_522, 384, 6, 12
MAX_TOKENS = 128
WORD_CACHE = 16_384

_HOW_TO_GET = (
    f"Connect to the network once, or copy {MODEL} and {TOKENIZER} from "
    f"https://huggingface.co/{REPOSITORY} into a folder and name it in {FOLDER_VARIABLE}."
)


def download(folder: Path) -> None:
    from confide.hub import fetch  # Slow to import, and needed only once.

    try:
        fetch(REPOSITORY, SHA256, folder)
    except SetupError as error:
        raise SetupError(
            f"The sentence encoder (23 MB) could not be downloaded ({error}). {_HOW_TO_GET}"
        ) from None


def locate(folder: StrPath | None = None) -> Path:
    """The folder that holds the encoder. With none named, it is downloaded once to the cache."""
    if named := folder or os.environ.get(FOLDER_VARIABLE):
        return Path(named)
    cache = user_cache_path("confide") / "encoder"
    if not all((cache / name).is_file() for name in SHA256):
        download(cache)
    return cache


def _checked(folder: Path, name: str) -> str:
    path = next((p for p in (folder / name, folder / Path(name).name) if p.is_file()), None)
    if path is None:
        raise SetupError(f"{folder} does not hold the encoder's {name}. {_HOW_TO_GET}")
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != SHA256[name]:
            raise SetupError(f"{path} is damaged or is another model. Delete it. {_HOW_TO_GET}")
    return str(path)


def one_thread_session(
    model: StrPath | bytes, weights: Mapping[str, NDArray[np.int8]] | None = None
) -> onnxruntime.InferenceSession:
    """Sentences are too short for threads to help, and trainers need the other cores."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.inter_op_num_threads = 1
    if weights:
        # Its fused layer norm takes four times as long as the two steps that it replaces.
        options.add_session_config_entry(
            "optimization.disable_specified_optimizers", "SkipLayerNormFusion"
        )
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(value) for value in weights.values()]
        options.add_external_initializers(list(weights), values)
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class Encoder:
    def __init__(self, folder: StrPath | None = None) -> None:
        root = locate(folder)
        stored = Path(_checked(root, TOKENIZER)).read_bytes()
        self.path = _checked(root, MODEL)
        parts = msgspec.json.decode(stored, type=dict[str, msgspec.Raw])
        plain = msgspec.json.encode({**parts, "padding": None, "truncation": None})
        self._tokenizer = Kitoken.from_tokenizers(plain)
        self._first, self._last = self._word_pieces("[CLS][SEP]")
        self._pieces = lru_cache(WORD_CACHE)(self._word_pieces)

    def _word_pieces(self, word: str) -> list[int]:
        return self._tokenizer.encode(word, encode_specials=True)

    def tokens(self, sentence: str) -> list[int]:
        """The tokenizer works word by word, so each word's pieces can be remembered."""
        ids = [piece for word in sentence.split() for piece in self._pieces(word)]
        return [self._first, *ids[: MAX_TOKENS - 2], self._last]

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        return one_thread_session(self.path)

    def meaning(self, text: str) -> Floats:
        """Its own unit vector for any text. Hearing does not use it, so it loads on first use."""
        ids = np.array([self.tokens(text)], np.int64)
        inputs = {"attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        total: Floats = self._session.run(None, {"input_ids": ids, **inputs})[0][0].sum(0)
        unit: Floats = total / np.float32(float(total @ total) ** 0.5)
        return unit
