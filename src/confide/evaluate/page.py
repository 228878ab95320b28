"""The HTML report: one file, which asks the network for nothing."""

import base64
import gzip
import hashlib
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TextIO

import jinja2
from markupsafe import Markup

from confide import __version__
from confide.evaluate import wording
from confide.evaluate.comparison import Comparison
from confide.evaluate.measures import MEASURES
from confide.evaluate.pools import Pool
from confide.evaluate.results import Result, from_line
from confide.evaluate.summary import NOT_GIVEN, Summary, cautions
from confide.score.weights import EVENTS, EXCELLENT, GOOD
from confide.terms import DISCLAIMER, RISKS

_FOLDER = Path(__file__).parent / "templates"
_BATCH = 25
# Later transcripts are compressed, and unpacked on request, so that a huge run still opens.
_PLAIN_BATCHES = 10


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
    )
    templates.filters |= {
        "name": wording.name,
        "diagnoses": wording.diagnoses,
        "figure": wording.figure,
        "interval": wording.interval,
        "count": "{:,}".format,
        "percent": lambda share: wording.figure(share, "any_failure"),
    }
    templates.globals |= {
        "MEASURES": MEASURES,
        "EVENTS": EVENTS,
        "RISKS": RISKS,
        "NOT_GIVEN": NOT_GIVEN,
        "EXCELLENT": EXCELLENT,
        "GOOD": GOOD,
    }
    return templates


def compile_page() -> None:
    """Compile the page's templates ahead of their use."""
    for name in ("report.html", "charts.html"):
        _templates().get_template(name)


def _render_batch(batch: tuple[int, list[bytes]]) -> str:
    number, lines = batch
    results = [from_line(line, Result) for line in lines]
    html = _templates().get_template("interviews.html").render(results=results)
    if number < _PLAIN_BATCHES:
        return html
    packed = base64.b64encode(gzip.compress(html.encode(), 4, mtime=0)).decode()
    return f'<template data-count="{len(lines)}">{packed}</template>\n'


def write_page(
    file: TextIO,
    summary: Summary,
    comparison: Comparison | None,
    worst_first: Iterator[bytes],
    pool: Pool,
) -> None:
    batches = enumerate(iter(lambda: list(islice(worst_first, _BATCH)), []))
    style, script = ((_FOLDER / name).read_text("utf-8") for name in ("report.css", "report.js"))
    page = _templates().get_template("report.html")
    file.writelines(
        page.generate(
            summary=summary,
            run=summary.run,
            cautions=cautions(summary),
            comparison=comparison,
            interviews=map(Markup, pool.in_order(_render_batch, batches)),
            style=Markup(style),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            disclaimer=DISCLAIMER,
            version=__version__,
        )
    )
