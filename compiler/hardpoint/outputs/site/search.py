"""What search and previews read: a catalogue of names and, for each run, its words and its fragments.

There is no index to build. The browser scans the plain words, and it alone folds them, as it does the query.
"""

import re
from functools import partial
from html import unescape
from typing import Any

from hardpoint.language.names import file_stem
from hardpoint.model import Entry, Kind, Pack
from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site import addresses
from hardpoint.outputs.site.assets import data_script
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.frame import Page
from hardpoint.outputs.site.runs import Run
from hardpoint.present.urls import kind_folder

_CATALOGUE = "assets/find/names.js"
_CHANCE = re.compile(r'<small class="chance">[^<]*')
_HEADINGS = re.compile(r"<thead>.*?</thead>")
_LINE_END = re.compile(r"</(?:p|div|tr|li|h\d)>")
_GAP = re.compile(r"<(?:/t[dh]|/d[td]|br|/span><span[^>]*)>")
_TAG = re.compile(r"<[^>]*>")


def run_files(site: Site, run: Run) -> Batch:
    words, fragments = (f"assets/find/{folder}/{_shard(run)}.js" for folder in ("words", "entries"))
    return {words: partial(_words, site, run, words), fragments: partial(_fragments, site, run, fragments)}


def batches(site: Site) -> list[Batch]:
    return [{_CATALOGUE: partial(_catalogue, site), addresses.SEARCH: partial(_page, site)}]


def _shard(run: Run) -> str:
    return f"{file_stem(run.game.pack.id)}.{run.number}"


def _fragments(site: Site, run: Run, path: str) -> bytes:
    return data_script(path, {entry.ref: site.presenter.fragment(entry) for entry in run.entries})


def _words(site: Site, run: Run, path: str) -> bytes:
    return data_script(path, [(entry.ref, _lines(entry, site.presenter.fragment(entry))) for entry in run.entries])


def _lines(entry: Entry, fragment: str) -> str:
    """All that the entry shows below its heading, a line for each paragraph, field or row, and then its tags."""
    html = fragment.split("</header>", 1)[-1].replace("\n", " ")
    html = _CHANCE.sub("", html) if entry.table else html
    if "<thead>" in html:  # still found, but an excerpt should open with a row
        html = _HEADINGS.sub("", html) + "".join(_HEADINGS.findall(html))
    text = unescape(_TAG.sub("", _GAP.sub(" ", _LINE_END.sub("\n", html)))).strip()
    return f"{text}\n{', '.join(entry.tags)}" if entry.tags else text


def _catalogue(site: Site) -> bytes:
    """Entries of one pack and kind form a group. An entry is its group's number, its id, its name and any extras."""
    numbers: dict[tuple[Pack, Kind], int] = {}
    groups: list[dict[str, str]] = []
    shards = []
    for run in site.runs:
        entries: list[tuple[Any, ...]] = []
        for entry in run.entries:
            if (number := numbers.setdefault((entry.pack, entry.kind), len(numbers))) == len(groups):
                groups.append(_group(site, run, entry.pack, entry.kind))
            row, stem = (number, entry.id, entry.name), file_stem(entry.id)
            is_usual = not (entry.aliases or entry.banned) and stem == entry.id
            entries.append(row if is_usual else (*row, entry.aliases, entry.banned, stem))
        shards.append((_shard(run), entries))
    return data_script(_CATALOGUE, {"groups": groups, "shards": shards})


def _group(site: Site, run: Run, pack: Pack, kind: Kind) -> dict[str, str]:
    return {
        "pack": pack.id,
        "game": run.game.pack.id,
        "kind": kind.name,
        "title": kind.title if kind.pack else site.say(run.game)(kind.title),
        "plural": site.plural(run.game, kind),
        "folder": kind_folder(pack, kind),
    }


def _page(site: Site) -> str:
    games = [
        (game.pack.name, [(site.plural(game, k), addresses.list_page(game, k)) for k in game.lists if game.lists[k]])
        for game in site.edition.games
    ]
    say = site.say()
    return site.render(Page(addresses.SEARCH, say("Search"), scripts=("find/page.js",)), "search.html", games=games)
