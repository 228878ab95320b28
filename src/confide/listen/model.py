"""The listener's network as PyTorch trains it, starting from the public encoder's weights."""

from typing import Any, NamedTuple

import numpy as np
import onnx
import torch
from torch import nn
from torch.nn import functional

from confide.listen.encoder import ATTENTION_HEADS, LAYERS, MAX_TOKENS, WIDTH
from confide.listen.network import ODDS_WIDTH

NORM_EPSILON = 1e-12
DROPOUT = 0.1
# Our name for each of a layer's matrices, and the encoder's for those that it is made of.
MATRICES = {
    "attend": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "mix": ("attention.output.dense",),
    "widen": ("intermediate.dense",),
    "narrow": ("output.dense",),
}
NORMS = {"mix_norm": "attention.output.LayerNorm", "narrow_norm": "output.LayerNorm"}


class Matrix(NamedTuple):
    """Int8 weights as the encoder's file holds them, and a scale for each column."""

    parts: list[Any]
    scale: Any


class Pretrained:
    """The weights in the encoder's file."""

    def __init__(self, path: str) -> None:
        graph = onnx.load(path).graph
        self.arrays = {t.name: onnx.numpy_helper.to_array(t) for t in graph.initializer}
        self._stems = {
            node.name.removesuffix("/MatMul_quant").strip("/").replace("/", "."): node.input[1]
            for node in graph.node
            if node.op_type == "MatMulInteger"
        }

    def matrix(self, layer: int, name: str) -> Matrix:
        stored = [self._stems[f"encoder.layer.{layer}.{part}"] for part in MATRICES[name]]
        scales = [self.arrays[part.replace("_quantized", "_scale")] for part in stored]
        return Matrix([self.arrays[part] for part in stored], np.concatenate(scales))

    def table(self, name: str) -> tuple[Any, Any, Any]:
        """An embedding's bytes, scale and zero."""
        stem = f"embeddings.{name}_embeddings.weight"
        return tuple(self.arrays[f"{stem}_{part}"] for part in ("quantized", "scale", "zero_point"))

    def embedding(self, name: str) -> Any:
        stored, scale, zero = self.table(name)
        return (stored.astype(np.float32) - zero) * scale

    def norm(self, name: str) -> Any:
        norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        norm.weight.data = torch.tensor(self.arrays[f"{name}.weight"])
        norm.bias.data = torch.tensor(self.arrays[f"{name}.bias"])
        return norm

    def layer(self, number: int) -> Any:
        layer, prefix = nn.ModuleDict(), f"encoder.layer.{number}"
        for name, parts in MATRICES.items():
            matrix = self.matrix(number, name)
            weight = np.hstack(matrix.parts) * matrix.scale
            bias = np.concatenate([self.arrays[f"{prefix}.{part}.bias"] for part in parts])
            layer[name] = nn.Linear(*weight.shape)
            layer[name].weight.data = torch.tensor(weight.T.copy())
            layer[name].bias.data = torch.tensor(bias)
        layer.update({name: self.norm(f"{prefix}.{theirs}") for name, theirs in NORMS.items()})
        return layer


def build(pretrained: Pretrained) -> Any:
    """Until it is trained, its `meaning` is the encoder's own sentence vector."""
    places = pretrained.embedding("position")[:MAX_TOKENS] + pretrained.embedding("token_type")[0]
    model = nn.ModuleDict(
        {
            "words": nn.Embedding.from_pretrained(torch.tensor(pretrained.embedding("word"))),
            "places": nn.Embedding.from_pretrained(torch.tensor(places), freeze=False),
            "norm": pretrained.norm("embeddings.LayerNorm"),
            "layers": nn.ModuleList(map(pretrained.layer, range(LAYERS))),
            "heads": nn.Linear(2 * WIDTH, ODDS_WIDTH),
            "meaning": nn.Linear(WIDTH, WIDTH, bias=False),
            "recall": nn.Linear(WIDTH, WIDTH, bias=False),
        }
    )
    nn.init.zeros_(model["heads"].weight)
    nn.init.eye_(model["meaning"].weight)
    nn.init.eye_(model["recall"].weight)
    return model


def _thinned(values: Any, training: bool) -> Any:
    """Dropout of whole features, as drawing a mask for every token would take a third longer."""
    if not training:
        return values
    return values * functional.dropout(values.new_ones(len(values), 1, WIDTH), DROPOUT)


def forward(model: Any, ids: Any) -> tuple[Any, Any, Any]:
    """Logits, meaning and recall, for sentences of one length. export.py mirrors this."""
    count, length = ids.shape
    training = model.training
    states = model["norm"](model["words"](ids) + model["places"].weight[:length])
    states = _thinned(states, training)
    for layer in model["layers"]:
        views = layer["attend"](states).view(count, length, 3, ATTENTION_HEADS, -1)
        query, key, value = views.permute(2, 0, 3, 1, 4)
        # Written out, as the fused kernel is slower on sentences this short.
        attended = (query @ key.mT * key.shape[-1] ** -0.5).softmax(-1) @ value
        mixed = layer["mix"](attended.transpose(1, 2).flatten(2))
        states = layer["mix_norm"](states + _thinned(mixed, training))
        narrowed = layer["narrow"](functional.gelu(layer["widen"](states)))
        states = layer["narrow_norm"](states + _thinned(narrowed, training))
    mean = states.mean(1)
    # The strongest sign of each feature is there so that no word drowns in a long line.
    features = functional.dropout(torch.cat((mean, states.amax(1)), 1), DROPOUT, training)
    meaning = functional.normalize(model["meaning"](mean).float())
    return model["heads"](features).float(), meaning, model["recall"](mean).float()
