"""Foundry VTT: for each game, a module with its compendiums, as a folder and as a zip."""

import re
from functools import partial

import orjson

from hardpoint.diagnostics import Diagnostic
from hardpoint.model import Values
from hardpoint.outputs.bundle import bundle, pictures
from hardpoint.outputs.foundry import compendium, leveldb
from hardpoint.outputs.foundry.compendium import Document
from hardpoint.outputs.foundry.journals import Related, journals
from hardpoint.outputs.foundry.mapped import mapped, system_of
from hardpoint.outputs.foundry.module import ACTORS, ITEMS, JOURNAL, TABLES, Module
from hardpoint.outputs.foundry.tables import Tables
from hardpoint.outputs.plan import Batch, Download, Job, Plan
from hardpoint.present import credits
from hardpoint.present.markup import escape
from hardpoint.present.screen import shared_screen
from hardpoint.present.urls import DOWNLOADED, absolute

_STYLE = "journal.css"


def plan(job: Job) -> Plan:
    modules = [Module(shared_screen(job.presenter), game) for game in job.edition.games]
    batches = [bundle("foundry", module.id, _files(module, job.problems)) for module in modules]
    return Plan(batches, tuple(download for module in modules for download in _downloads(module).values()))


def _site_url(module: Module) -> str:
    """Empty for the GM's module, which an update from the players' site would strip of its secrets."""
    edition = module.screen.full.edition
    return "" if edition.gm else edition.project.settings.url


def _downloads(module: Module) -> dict[str, Download]:
    """By the manifest's key for their address. Foundry can install from a site that knows where it is."""
    game = module.game.pack.id
    found = {"download": Download(game, "Foundry VTT module", f"foundry/{module.id}.zip")}
    if _site_url(module):
        found["manifest"] = Download(game, "Foundry VTT manifest", f"foundry/{module.id}/module.json")
    return found


def _files(module: Module, problems: list[Diagnostic]) -> Batch:
    presenter, system = module.screen.full, system_of(module)
    related: Related = {}
    others = []
    for document, entry in mapped(module, system, problems):
        related.setdefault(entry.ref, []).append((document, entry.name))
        others.append(document)
    for document, table in Tables(module).documents():
        if table and table.entry:
            related.setdefault(table.entry.ref, []).append((document, table.name))
        others.append(document)
    compendiums: dict[str, list[Document]] = {}
    for document in (*journals(module, related), *others):
        compendiums.setdefault(document.group.compendium(document.hidden), []).append(document)
    files: Batch = {
        "module.json": partial(_manifest, module, system.id, [documents[0] for documents in compendiums.values()]),
        "CREDITS.txt": partial(credits.credits_text, presenter, module.game),
        _STYLE: partial(presenter.templates.text, f"_foundry/{_STYLE}"),
    }
    for name, documents in compendiums.items():
        files |= {f"packs/{name}/{file}": partial(bytes, data) for file, data in leveldb.frame_files().items()}
        files[f"packs/{name}/{leveldb.LOG}"] = partial(compendium.log, documents)
    return files | pictures(presenter, module.game)


def _manifest(module: Module, system: str, samples: list[Document]) -> bytes:
    """`samples` has one document of each compendium."""
    game, presenter = module.game, module.screen.full
    packs = [_compendium(module, system, sample) for sample in samples]
    credited = credits.credited(presenter, game)
    manifest: Values = {
        "id": module.id,
        "title": game.pack.name + (f" ({module.say('GM only')})" if presenter.edition.gm else ""),
        "description": "".join(f"<p>{escape(credits.credit(pack))}</p>" for pack in credited),
        "version": re.sub("['\"<>&]", "", game.pack.version) or "1.0.0",
        "authors": [{"name": name} for name in dict.fromkeys(name for pack in game.packs for name in pack.authors)],
        "license": "CREDITS.txt",
        "compatibility": {"minimum": "13", "verified": "13"},
        "styles": [_STYLE],
        "packs": packs,
        "packFolders": [{"name": game.pack.name, "sorting": "m", "packs": [pack["name"] for pack in packs]}],
    }
    if game.pack.url:
        manifest["url"] = game.pack.url
    if site := _site_url(module):
        manifest |= {key: absolute(site, DOWNLOADED + item.path) for key, item in _downloads(module).items()}
    if any("system" in pack for pack in packs):
        manifest["relationships"] = {"systems": [{"id": system, "type": "system"}]}
    return orjson.dumps(manifest, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def _compendium(module: Module, system: str, sample: Document) -> Values:
    group, name = sample.group, sample.group.compendium(sample.hidden)
    say = module.say
    labels = {JOURNAL: say("Journal"), TABLES: say("Tables"), ACTORS: say("Actors"), ITEMS: say("Items")}
    players = "NONE" if sample.hidden else "OBSERVER"
    return {
        "name": name,
        "label": f"{module.game.pack.name}: {labels[group]}" + f" ({say('GM only')})" * sample.hidden,
        "path": f"packs/{name}",
        "type": group.type,
        "ownership": {"PLAYER": players, "TRUSTED": players, "ASSISTANT": "OWNER"},
    } | ({"system": system} if group in (ACTORS, ITEMS) else {})
