"""Rolling, the builders and the GM screen: their pages, and the data that their scripts load when they need it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from hardpoint.language.dice import IN_TEXT
from hardpoint.language.names import file_stem
from hardpoint.model import Edition, Entry, Game, Kind, Pack
from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site import addresses, play_kinds, play_tables
from hardpoint.outputs.site.assets import data_script
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.frame import Page
from hardpoint.outputs.site.runs import Run
from hardpoint.present.urls import entry_url

_INDEX = "assets/play/index.js"


def _scripts(folder: str, names: str) -> tuple[str, ...]:
    return tuple(f"{folder}/{name}.js" for name in names.split())


_ENGINE = (
    *_scripts("language", "names numbers dice ranges values operators functions evaluate"),
    *_scripts("engine", "library kinds typing items schema checks prose"),
    *_scripts("roll", "log tables fields"),
    *_scripts("builder", "draft sheet"),
    "screen/saved.js",
)
_BUILDER = (*_ENGINE, *_scripts("builder", "yaml dialogs picker place controls form faults page"))
_SCREEN = (*_ENGINE, *_scripts("screen", "trackers page"))


def batches(site: Site) -> list[Batch]:
    edition = site.edition
    kinds = dict.fromkeys(kind for game in edition.games for kind in game.lists)
    built = play_kinds.with_targets(kind for kind in kinds if kind.builder)
    needed = play_kinds.with_targets((*built, *filter(play_kinds.has_controls, kinds)))
    data: dict[str, Callable[[], Any]] = {_INDEX: partial(_index, site, needed)}
    named = {target for kind in needed for target in play_kinds.targets(kind)}
    for kind in needed:
        data[_kind_path(kind)] = partial(play_kinds.kind_data, edition, kind, kind in built, kind in named)
    files: Batch = {path: partial(_data_file, path, make) for path, make in data.items()}
    files[addresses.SCREEN] = partial(_screen_page, site)
    for game in edition.games:
        builders = (kind for kind in game.lists if kind.builder)
        files |= {addresses.builder_page(game, kind): partial(_builder_page, site, game, kind) for kind in builders}
    return [files]


def run_files(site: Site, run: Run) -> Batch:
    files: Batch = {}
    for pack, entries in _rolled_in(run).items():
        path = _tables_path(pack, run)
        files[path] = partial(_data_file, path, partial(play_tables.rolled_tables, site.presenter, entries))
    return files


def _rolled_in(run: Run) -> dict[Pack, list[Entry]]:
    tables: dict[Pack, list[Entry]] = {}
    for entry in run.entries:
        if entry.table and entry.table.dice:
            tables.setdefault(entry.pack, []).append(entry)
    return tables


def name_batches(site: Site) -> list[Batch]:
    paths = {_pack_path(pack, "names"): pack for pack in site.edition.packs.values()}
    return [{path: partial(_data_file, path, partial(_names, site.edition, pack)) for path, pack in paths.items()}]


def _data_file(path: str, make: Callable[[], Any]) -> bytes:
    return data_script(path, make())


def _pack_path(pack: Pack, part: str) -> str:
    return f"assets/play/{file_stem(pack.id)}/{part}.js"


def _tables_path(pack: Pack, run: Run) -> str:
    return _pack_path(pack, f"tables.{run.number}")


def _kind_path(kind: Kind) -> str:
    return f"assets/play/{file_stem(kind.pack) + '/' if kind.pack else ''}{file_stem(kind.name)}.kind.js"


def _index(site: Site, kinds: Iterable[Kind]) -> dict[str, Any]:
    edition, packs = site.edition, {}
    tables = [(pack, _tables_path(pack, run)) for run in site.runs for pack in _rolled_in(run)]
    for pack in edition.project.packs.values():
        if pack.id in edition.packs or any(pack.id in other.needs for other in edition.packs.values()):
            names = [_pack_path(pack, "names")] if pack.id in edition.packs else []
            paths = {"names": names, "tables": [path for owner, path in tables if owner is pack]}
            usable = {kind.name: [kind.id, kind.key, kind.title] for kind in pack.kinds.values()}
            packs[pack.id] = {"game": pack.game, "needs": pack.needs, "kinds": usable} | paths
    return {"packs": packs, "kinds": {kind.id: _kind_path(kind) for kind in kinds}, "diceInText": IN_TEXT}


def _names(edition: Edition, pack: Pack) -> list[Any]:
    entries = (entry for entry in edition.entries.values() if entry.pack is pack)
    return [(entry.ref, entry.name, entry_url(entry), entry.aliases, entry.banned) for entry in entries]


def _builder_page(site: Site, game: Game, kind: Kind) -> str:
    title = site.say(game)("{kind} builder", kind=kind.title)
    path, styles = addresses.builder_page(game, kind), ("roll.css", "builder.css")
    page = Page(path, title, game, kind.description, scripts=_BUILDER, styles=styles, wide=True)
    return site.render(page, "builder.html", kind=kind.id, description=kind.description, game=game.base.id)


def _screen_page(site: Site) -> str:
    page = Page(
        addresses.SCREEN, site.say()("GM screen"), scripts=_SCREEN, styles=("roll.css", "screen.css"), wide=True
    )
    return site.render(page, "screen.html")
