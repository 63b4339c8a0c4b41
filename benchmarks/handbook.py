"""`build --to pdf` against the same book as one document, in WeasyPrint and in Chromium.

The one document has the handbook's own HTML, style sheets and fonts, in CSS columns. WeasyPrint fills in its page
numbers; Chromium cannot, and prints it without them.
"""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pikepdf

from benchmarks import corpus
from benchmarks.timing import HARDPOINT, Contender, medians, print_table, seconds
from hardpoint import pipeline
from hardpoint.outputs.pdf.book import Composer
from hardpoint.outputs.pdf.look import look_of
from hardpoint.present.fonts import font_css
from hardpoint.present.theme import read_theme

BUILD = [HARDPOINT, "build", "--to", "pdf"]
SIZES = (300, 1000)
_NUMBER = re.compile(r'(data-page-of="([^"]*)"[^>]*>[^<0]*)000')
# A process starts with its parent's peak, so a small one stands in between.
_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
_PAGES = """
@page {{ size: {paper.width}px {paper.height}px;
  margin: {paper.margin}px {paper.outer}px {paper.margin}px {paper.inner}px;
  @bottom-right {{ content: counter(page); }} }}
@page :first {{ margin: 0; @bottom-right {{ content: none; }} }}
section {{ break-before: page; }}
.columns {{ column-gap: {paper.gutter}px; column-fill: auto; }}
.columns > div {{ margin-top: 1.1em; }}
.number::after {{ content: target-counter(attr(data-to url), page); }}
"""


def write_one_document(project: Path) -> None:
    job = pipeline.start_job(pipeline.compile_project(project).edition)
    game, templates = job.edition.games[0], job.presenter.templates
    theme = read_theme(job.edition.project, templates)
    look = look_of(game, job.edition.project.settings, theme, templates)
    book = Composer(game, job.presenter, 3).book()
    html = book.cover.order.html
    for section in book.sections:
        opener, *parts = (
            f'<div id="{part.anchor}">{part.order.html}</div>' if part.anchor else f"<div>{part.order.html}</div>"
            for part in section.parts
        )
        columns = f'<div class="columns" style="columns: {section.parts[1].order.columns}">{"".join(parts)}</div>'
        html += f"<section>{opener}{columns}</section>"
    html = _NUMBER.sub(r'\1<span class="number" data-to="#\2"></span>', html)
    css = font_css(theme.faces, lambda face: face.file.as_uri()) + look.css + _PAGES.format(paper=look.paper)
    page = f'<!doctype html><html lang="en"><meta charset="utf-8"><style>{css}</style>{html}'
    (project / "book.html").write_text(page, "utf-8")


def _chromium(project: Path) -> Contender:
    quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
    command = [os.environ.get("CHROMIUM") or shutil.which("chromium") or "chromium", "--headless", "--no-first-run"]
    command += [f"--disable-{feature}" for feature in quiet]
    command += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command += [f"--user-data-dir={project / 'profile'}", "--no-pdf-header-footer", "--print-to-pdf=chromium.pdf"]
    return Contender([[*command, "book.html"]], project)


def _page_count(path: Path) -> int:
    with pikepdf.open(path) as pdf:
        return len(pdf.pages)


def _first_build(project: Path) -> tuple[float, float]:
    """Seconds, and the peak MB of the largest process, which the system keeps without being watched."""
    start = time.perf_counter()
    peak = subprocess.run([sys.executable, "-c", _PEAK, *BUILD], cwd=project, capture_output=True, check=True).stdout
    return time.perf_counter() - start, int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e6


def _rows(scratch: Path, count: int) -> Iterator[list[object]]:
    project = corpus.write_project(scratch / str(count), count)
    write_one_document(project)
    os.environ["HARDPOINT_CACHE"] = str(scratch / f"cache-{count}")

    def row(what: str, ours: str, peer: str, target: str) -> list[object]:
        return [f"{count:,}", what, ours, peer, target]

    # These are slow, so each runs once.
    fresh, peak = _first_build(project)
    theirs = seconds(Contender([[sys.executable, "-m", "weasyprint", "book.html", "weasyprint.pdf"]], project))
    pages = _page_count(project / "build/pdf/bench.pdf")
    peer = f"WeasyPrint: {theirs:.1f} s, {_page_count(project / 'weasyprint.pdf')} pages"
    yield row("First build", f"{fresh:.1f} s, {pages} pages", peer, f"{theirs / fresh:.1f} times as fast (4)")
    edit = Contender([BUILD], project, lambda: corpus.edit_one(project, "Edited"))
    times = medians({"edit": edit, "same": Contender([BUILD], project), "Chromium": _chromium(project)}, 3)
    peer = f"Chromium: {times['Chromium']:.1f} s, {_page_count(project / 'chromium.pdf')} pages"
    ratio = f"{times['Chromium'] / times['edit']:.1f} times as fast" + (" (2)" if count == 1000 else "")
    yield row("One edit", f"{times['edit']:.2f} s", peer, ratio)
    yield row("No change", f"{times['same']:.2f} s", "", "(under 1 s)")
    yield row("Largest process", f"{peak:.0f} MB", "", "(300 MB)")


def main(sizes: tuple[int, ...] = SIZES) -> None:
    with TemporaryDirectory() as folder:
        rows = (row for count in sizes for row in _rows(Path(folder), count))
        print_table(["Entries", "Handbook", "Hardpoint", "As one document", "Result (target)"], rows)
