"""Compares frozen sentence encoders under one linear head, on topic accuracy.

Needs scikit-learn, torch and transformers. It trains on a sample of the examples, so its figures
are lower than the listener's own.
"""

from pathlib import Path
from random import Random

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from transformers import AutoModel, AutoTokenizer

from confide import content
from confide.listen.examples import read_examples
from confide.moves import LABELS

OTHERS = ("sentence-transformers/all-MiniLM-L12-v2", "intfloat/e5-small-v2")
SAMPLE = 5_000


def by_topic(paths):
    pairs = [
        (e.text, LABELS[e.labels[0]].topic) for e in read_examples(paths) if len(e.labels) == 1
    ]
    return [pair for pair in pairs if pair[1]]


def hub_encoder(name, layer=-1):
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)

    @torch.inference_mode()
    def encode(texts):
        vectors = []
        for at in range(0, len(texts), 64):
            batch = tokenizer(texts[at : at + 64], padding=True, return_tensors="pt")
            states = model(**batch, output_hidden_states=True).hidden_states[layer]
            total = (states * batch["attention_mask"][..., None]).sum(1)
            vectors.append(torch.nn.functional.normalize(total).numpy())
        return np.concatenate(vectors)

    return encode


def main():
    train = Random(0).sample(by_topic(content.listing("examples", "*.txt")), SAMPLE)
    train.sort(key=lambda pair: len(pair[0]))
    test = by_topic([Path(__file__).parent / "validation" / "topics.txt"])
    (texts, topics), (questions, answers) = (map(list, zip(*s, strict=True)) for s in (train, test))
    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5)).fit(texts)
    encoders = {
        "MiniLM-L6": hub_encoder("sentence-transformers/all-MiniLM-L6-v2"),
        "MiniLM-L6, first 4 layers": hub_encoder("sentence-transformers/all-MiniLM-L6-v2", 4),
        **{name: hub_encoder(name) for name in OTHERS},
        "character n-grams": grams.transform,
    }
    for name, encode in encoders.items():
        head = LogisticRegression(C=100, max_iter=300).fit(encode(texts), topics)
        print(f"{head.score(encode(questions), answers):6.1%}  {name}", flush=True)


if __name__ == "__main__":
    main()
