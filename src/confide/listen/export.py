"""Turns the trained model into an ONNX graph, and int8 changes to the encoder's matrices."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from confide.listen.encoder import ATTENTION_HEADS, LAYERS, WIDTH
from confide.listen.model import MATRICES, NORM_EPSILON, Pretrained
from confide.listen.network import HEAD_SIZES, TRAINED_LABELS, WORDS

# Seven bits, as the encoder has, so that processors without VNNI instructions cannot overflow.
INT8_RANGE = 64
_LAYER = """
    bytes{n}, step{n}, zero{n} = DynamicQuantizeLinear(states{n})
    attended{n} = com.microsoft.QAttention<num_heads = {heads}>(
        bytes{n}, {at}attend, {at}attend_bias, step{n}, {at}attend_scale, "", zero{n})
    mixed{n} = com.microsoft.DynamicQuantizeMatMul(
        attended{n}, {at}mix, {at}mix_scale, "", {at}mix_bias)
    with_mixed{n} = Add(states{n}, mixed{n})
    middle{n} = LayerNormalization<epsilon = {epsilon}>(
        with_mixed{n}, {at}mix_norm_weight, {at}mix_norm_bias)
    wide{n} = com.microsoft.DynamicQuantizeMatMul(
        middle{n}, {at}widen, {at}widen_scale, "", {at}widen_bias)
    bent{n} = com.microsoft.Gelu(wide{n})
    narrowed{n} = com.microsoft.DynamicQuantizeMatMul(
        bent{n}, {at}narrow, {at}narrow_scale, "", {at}narrow_bias)
    with_narrowed{n} = Add(middle{n}, narrowed{n})
    states{after} = LayerNormalization<epsilon = {epsilon}>(
        with_narrowed{n}, {at}narrow_norm_weight, {at}narrow_norm_bias)
"""
_GRAPH = """
<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
listener (uint8[1, tokens, {width}] {words})
    => (float[1, outputs] odds, float[1, {width}] meaning, float[1, {width}] recall) {{
    vectors = DequantizeLinear({words}, words_scale, words_zero)
    start = Constant<value_ints = [0]>()
    length = Shape<start = 1, end = 2>({words})
    places = Slice(places_weight, start, length)
    placed = Add(vectors, places)
    states0 = LayerNormalization<epsilon = {epsilon}>(placed, norm_weight, norm_bias)
    {layers}
    mean = ReduceMean<axes = [1], keepdims = 0>(states{last})
    strongest = ReduceMax<axes = [1], keepdims = 0>(states{last})
    gist = Gemm<transB = 1>(mean, meaning_weight)
    meaning = LpNormalization<axis = 1>(gist)
    recall = Gemm<transB = 1>(mean, recall_weight)
    features = Concat<axis = 1>(mean, strongest)
    logits = Gemm<transB = 1>(features, heads_weight, heads_bias)
    {logits} = Split<axis = 1>(logits, sizes)
    {softmaxes}
    odds = Concat<axis = 1>({odds})
}}
"""


def _graph(inside: dict[str, Any], outside: dict[str, Any]) -> bytes:
    """Of the weights `outside` it holds only the shapes."""
    shared = {"heads": ATTENTION_HEADS, "epsilon": f"{NORM_EPSILON:.12f}"}
    layers = [_LAYER.format(n=n, after=n + 1, at=f"layers_{n}_", **shared) for n in range(LAYERS)]
    model = onnx.parser.parse_model(
        _GRAPH.format(
            width=WIDTH,
            words=WORDS,
            last=LAYERS,
            layers="".join(layers),
            logits=", ".join(f"{head}_logits" for head in HEAD_SIZES),
            softmaxes="\n".join(f"{head}_odds = Softmax({head}_logits)" for head in HEAD_SIZES),
            odds=", ".join(f"{head}_odds" for head in HEAD_SIZES),
            **shared,
        )
    )
    for name, value in (inside | outside).items():
        tensor = onnx.numpy_helper.from_array(value, name)
        if name in outside:
            onnx.external_data_helper.set_external_data(tensor, name)
            tensor.ClearField("raw_data")
        model.graph.initializer.append(tensor)
    return bytes(model.SerializeToString())


def export(model: Any, pretrained: Pretrained, encoder_file: str) -> dict[str, Any]:
    """What `Network` loads."""
    stored = Path(encoder_file).read_bytes()
    learnt = {name.replace(".", "_"): value.numpy() for name, value in model.state_dict().items()}
    del learnt["words_weight"]
    words, learnt["words_scale"], learnt["words_zero"] = pretrained.table("word")
    learnt["sizes"] = np.array(list(HEAD_SIZES.values()), np.int64)
    places: dict[str, Any] = {WORDS: stored.index(words.tobytes())}
    changes = {}
    for layer in range(LAYERS):
        for part in MATRICES:
            name, before = f"layers_{layer}_{part}", pretrained.matrix(layer, part)
            after = np.rint(learnt.pop(f"{name}_weight").T / before.scale)
            change = after.clip(-INT8_RANGE, INT8_RANGE) - np.hstack(before.parts)
            changes[name] = np.ascontiguousarray(change, np.int8)
            learnt[f"{name}_scale"] = before.scale
            places[name] = [stored.index(matrix.tobytes()) for matrix in before.parts]
    graph = np.frombuffer(_graph(learnt, changes), np.uint8)
    return {"labels": TRAINED_LABELS, "graph": graph, "places": json.dumps(places), **changes}
