"""Scripts, styles, fonts and pictures."""

from functools import partial
from typing import Any

import orjson

from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site import addresses
from hardpoint.outputs.site.context import Site
from hardpoint.present.urls import image_url

# These are joined into the one script and the one stylesheet that every page loads. The others are published apart.
COMMON_SCRIPTS = (
    "core.js",
    # Features follow.
)
COMMON_STYLES = (
    "tokens.css",
    "base.css",
    "controls.css",
    # Features follow.
)


def batches(site: Site) -> list[Batch]:
    templates = site.presenter.templates
    files: Batch = {"assets/site.js": partial(_script, site), "assets/site.css": partial(_stylesheet, site)}
    for folder, common in (("js", COMMON_SCRIPTS), ("css", COMMON_STYLES)):
        apart = (name for name in templates.names(f"_site/{folder}") if name.split("/", 2)[2] not in common)
        files |= {f"assets/{name.removeprefix('_site/')}": partial(templates.text, name) for name in apart}
    files |= {image_url(image): image.file.read_bytes for image in site.presenter.images().values()}
    return [files]


def data_script(path: str, data: Any) -> bytes:
    """The file at `path` from which `HP.data(path)` gets `data`. Browsers read JSON text faster than a literal."""
    return b"HP.provide(%b,JSON.parse(%b))\n" % (orjson.dumps(path), orjson.dumps(orjson.dumps(data).decode()))


def _script(site: Site) -> str:
    texts = (site.presenter.templates.text(f"_site/js/{name}") for name in COMMON_SCRIPTS)
    return f"window.HP = {{ site: {orjson.dumps(_about(site)).decode()} }};\n" + "\n".join(texts)


def _about(site: Site) -> dict[str, Any]:
    edition, packs = site.edition, {}
    for game in edition.games:
        for pack in game.packs:
            kinds = (kind for kind in pack.kinds.values() if kind.builder and kind in game.lists)
            builders = {kind.name: addresses.builder_page(game, kind) for kind in kinds}
            packs[pack.id] = {"name": pack.name, "game": game.pack.id, "builders": builders}
    return {"title": edition.title, "gm": edition.gm, "packs": packs}


def _stylesheet(site: Site) -> str:
    return "\n".join(site.presenter.templates.text(f"_site/css/{name}") for name in COMMON_STYLES)
