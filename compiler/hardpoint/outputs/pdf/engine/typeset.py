"""What a worker can be asked for: a strip, or the book's fonts."""

import gc
import logging
import re
from collections import defaultdict
from functools import lru_cache
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from weasyprint import CSS, HTML

from hardpoint.outputs.pdf.engine import cuts, lines, shortcuts, typefaces
from hardpoint.outputs.pdf.engine.fetch import Fetcher
from hardpoint.outputs.pdf.engine.record import Recorder
from hardpoint.outputs.pdf.strips import BASE, Fonts, Look, Order, Shape, Strip, Trouble, pack_cuts, pack_html, pack_ink

_SMALLEST_SCALE = 0.65  # below this, breaking words is easier to read than smaller type
_ENDLESS = 10_000_000

_fetcher = Fetcher()
_loaded: dict[Any, dict[int, Any]] = defaultdict(dict)  # WeasyPrint's fonts, for each configuration
_log = BufferingHandler(capacity=1_000_000)
_log.setLevel(logging.ERROR)
logging.getLogger("weasyprint").addHandler(_log)
lines.mend()
shortcuts.take()
# Layout makes many objects and few cycles, so the collector need not look often.
gc.freeze()
gc.set_threshold(50_000, 2, 2)


def fonts(look: Look, used: Fonts) -> bytes:
    return typefaces.embedded(typefaces.configuration(look.faces), used)


def strip(look: Look, order: Order) -> bytes:
    made, missing = _set(look, order)
    if missing:
        signs = dict.fromkeys(map(ord, missing), "\ufffd")
        html = re.sub(r">[^<]+", lambda text: text[0].translate(signs), order.html)
        made, _ = _set(look, order._replace(packed=pack_html(html)))
        made.troubles.append(Trouble("missing-glyph", missing))
    if made.art:
        gc.collect()  # pictures are large, and too few to wake the collector
    return made.to_bytes()


def _set(look: Look, order: Order) -> tuple[Strip, str]:
    _log.flush()
    _fetcher.files = look.pictures | order.pictures
    _fetcher.refused = [] if order.columns else list(_sheet(look.css)[1])  # reported once, with the cover
    pages, columns, scale = _fitted(look, order)
    root, loaded = pages[0].children[0], _loaded[look.faces]
    recorder = Recorder(pages[0], loaded)
    used, missing = typefaces.take_used(loaded)
    headers = cuts.find_headers(root, look.paper.text_height / 4)
    shape = Shape(columns, scale, cuts.extent(root)[1], pack_cuts(cuts.find_cuts(root, look.paper, scale)), headers)
    troubles = _picture_troubles()
    marks = [mark for mark in recorder.marks if mark.runs or mark.links]
    if len(pages) > 1 or not any(mark.whole for mark in marks):
        troubles.append(Trouble("not-printed", "forces a page break" if len(pages) > 1 else "hides it"))
    return Strip(shape, troubles, pack_ink(marks, used), recorder.art()), missing


def _picture_troubles() -> list[Trouble]:
    refused = dict.fromkeys(_fetcher.refused)
    logged = (str(record.args[0]) for record in _log.buffer if "image" in record.msg and isinstance(record.args, tuple))
    failed = dict.fromkeys(Path(_fetcher.files[a]).name for a in map(unquote, logged) if a in _fetcher.files)
    return [*(Trouble("not-fetched", url) for url in refused), *(Trouble("bad-image", url) for url in failed)]


def _fitted(look: Look, order: Order) -> tuple[list[Any], int, float]:
    """What is too wide for a column spans the page, and what is too wide for the page is scaled down."""
    paper, columns = look.paper, order.columns
    css, width = "", paper.column_width(columns)
    pages = _lay_out(look, order, width, css)
    if columns == 0:
        return pages, 0, 1
    if _reach(pages) > width + 1:
        # Not from the start, since with this WeasyPrint also breaks some words that would fit the next line.
        pages = _lay_out(look, order, width, css := "body { overflow-wrap: break-word }")
    if columns > 1 and (_reach(pages) > width + 1 or cuts.is_cramped(pages[0].children[0], paper.em)):
        return _fitted(look, order._replace(columns=1))
    if (needed := _reach(pages)) <= width + 1:
        return pages, columns, 1
    roomy = min(needed, width / _SMALLEST_SCALE)
    pages = _lay_out(look, order, roomy, css + ("td, th { overflow-wrap: anywhere }" if roomy < needed else ""))
    return pages, columns, width / max(roomy, _reach(pages))


def _reach(pages: list[Any]) -> float:
    return cuts.right_edge(pages[0].children[0])


@lru_cache(maxsize=16)
def _sheet(css: str) -> tuple[Any, list[str]]:
    """With the addresses that it imports, none of which are read."""
    fetcher = Fetcher()
    return CSS(string=css, base_url=BASE, url_fetcher=fetcher), fetcher.refused


def _lay_out(look: Look, order: Order, width: float, more_css: str) -> list[Any]:
    sheets = [_sheet(css)[0] for css in (look.css, f"@page {{ size: {width}px {_ENDLESS}px; margin: 0 }} {more_css}")]
    html = HTML(
        string=f'<!doctype html><html lang="{order.language}"><body>{order.html}', base_url=BASE, url_fetcher=_fetcher
    )
    document = html.render(typefaces.configuration(look.faces), stylesheets=sheets)
    return [page._page_box for page in document.pages]
