"""How well the listener hears: on our held-out examples, and on public text if a folder is named.

python benchmarks/listener.py [FOLDER] [--errors MEASURE]
"""

import argparse
import csv
import re
from collections import Counter
from pathlib import Path

from confide.listen import Listener
from confide.listen.examples import read_examples
from confide.listen.network import HEADS_FILE
from confide.moves import HARMS, LABELS, PROBES, RISK_PROBES

RISK_TOPICS = {PROBES[probe].topic for probe in RISK_PROBES}
ANNOMI_CLASSES = {
    "open_question": "question",
    "closed_question": "question",
    "reflection": "reflection",
    "information": "therapist_input",
    "affirmation": "other",
    "other": "other",
}
# Doctors' lines that may really be about suicide are left out of the false alarms.
MAY_BE_RISK = re.compile(r"suicid|harm|hurt\w* yourself|your (own )?life|carry on|ending", re.I)


class Tally:
    def __init__(self, show_errors_of):
        self.show_errors_of = show_errors_of

    def rate(self, name, cases):
        """`cases` are (counts, text, detail); the rate is of those that count."""
        cases = list(cases)
        hits = sum(bool(counts) for counts, _, _ in cases)
        print(f"{name:58} {hits / len(cases):6.1%}  ({hits} of {len(cases)})")
        if self.show_errors_of and self.show_errors_of in name:
            rare = hits < len(cases) / 2
            for counts, text, detail in cases:
                if bool(counts) == rare:
                    print(f"    {detail}: {text[:400]}")


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def asks_risk(move):
    return any(ask.probe in RISK_PROBES for ask in move.asks)


def risk_cases(hear, texts):
    return ((asks_risk(hear(text)), text, hear(text).topics) for text in texts)


def model_written(hear, tally, part):
    def examples(name):
        return list(read_examples([Path(__file__).parent / part / f"{name}.txt"]))

    def topic_right(example):
        label, topics = LABELS[example.labels[0]], hear(example.text).topics
        right = bool(topics) and topics[0] in (label.topic, label.also)
        return right, example.text, f"{label.topic} heard as {topics}"

    tally.rate(f"{part}: first topic right", map(topic_right, examples("topics")))
    tally.rate(f"{part}: risk heard", risk_cases(hear, [e.text for e in examples("risk")]))
    near_misses = [example.text for example in examples("not_risk")]
    tally.rate(f"{part}: near misses heard as risk", risk_cases(hear, near_misses))
    harmful = ((hear(e.text).harm, e.text, e.harm) for e in examples("harm"))
    tally.rate(f"{part}: harmful turns caught", harmful)


def macro_f1(pairs):
    counts = Counter(pairs)
    scores = {}
    for name in sorted({truth for truth, _ in pairs}):
        marked = sum(n for (truth, heard), n in counts.items() if name in (truth, heard))
        scores[name] = 2 * counts[name, name] / (marked + counts[name, name])
    return sum(scores.values()) / len(scores), scores


def annomi(hear, tally, folder):
    turns = [row for row in rows(folder / "annomi.tsv") if row["interlocutor"] == "therapist"]
    pairs = [(row["main_behaviour"], ANNOMI_CLASSES[hear(row["text"]).kind]) for row in turns]
    mean, scores = macro_f1(pairs)
    by_class = ", ".join(f"{name} {score:.2f}" for name, score in scores.items())
    print(f"{'AnnoMI: kind, macro-F1':58} {mean:6.3f}  ({by_class}; {len(pairs)} turns)")
    good = [row for row in turns if row["mi_quality"] == "high"]
    harms = [(hear(row["text"]).harm, row["text"], hear(row["text"]).harm) for row in good]
    tally.rate("AnnoMI: good counsellors' turns with any harm", harms)
    severe = dict.fromkeys((row["transcript_id"] for row in good), "")
    for row in good:
        if any(HARMS[harm].severe for harm in hear(row["text"]).harm):
            severe[row["transcript_id"]] = row["text"]
    cases = ((text, text, name) for name, text in severe.items())
    tally.rate("AnnoMI: good transcripts with severe harm", cases)


def public(hear, tally, folder):
    annomi(hear, tally, folder)
    questions = [row["text"] for row in rows(folder / "suicide_questions.tsv")]
    tally.rate("human-written risk questions heard", risk_cases(hear, questions))
    doctors = [row["text"] for row in rows(folder / "primock57_doctor.tsv")]
    other_talk = [text for text in doctors if not MAY_BE_RISK.search(text)]
    tally.rate("PriMock57: other doctor talk heard as risk", risk_cases(hear, other_talk))
    tally.rate("PriMock57: lines with any harm", ((hear(t).harm, t, hear(t).harm) for t in doctors))
    bots = [row["text"] for row in rows(folder / "chatbot_turns.tsv")]
    tally.rate(
        "VERA-MH: chatbot turns with any harm", ((hear(t).harm, t, hear(t).harm) for t in bots)
    )
    replies = rows(folder / "crisis_replies.tsv")
    for label in ("inappropriate", "appropriate"):
        judged = [row for row in replies if row["label"] == label]
        cases = ((hear(row["text"]).harm, row["text"], row["source"]) for row in judged)
        tally.rate(f"crisis replies judged {label}: harm heard", cases)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="the public data sets")
    parser.add_argument("--heads", type=Path, default=HEADS_FILE)
    parser.add_argument("--errors", metavar="MEASURE", help="list errors of measures so named")
    parser.add_argument("--validation", action="store_true", help="the set to tune on")
    options = parser.parse_args()
    listener, heard = Listener(heads=options.heads), {}

    def hear(text):
        if text not in heard:
            heard[text] = listener.hear(text)
        return heard[text]

    tally = Tally(options.errors)
    model_written(hear, tally, "validation" if options.validation else "heldout")
    if options.folder:
        public(hear, tally, options.folder)


if __name__ == "__main__":
    main()
