"""Scripts, styles, fonts and pictures."""

from functools import partial
from typing import Any

import orjson

from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site import addresses
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.styles import color_css
from hardpoint.present import fonts
from hardpoint.present.urls import image_url
from hardpoint.present.words import translations

# These are joined into the one script and the one stylesheet that every page loads. The others are published apart.
COMMON_SCRIPTS = (
    "core.js",
    "page.js",
    "offline.js",
    "find.js",
    "play.js",
)
COMMON_STYLES = (
    "tokens.css",
    "base.css",
    "controls.css",
    "frame.css",
    "entry.css",
    "tables.css",
    "pages.css",
    "print.css",
    "search.css",
    "play.css",
)


def batches(site: Site) -> list[Batch]:
    templates = site.presenter.templates
    files: Batch = {"assets/site.js": partial(_script, site), "assets/site.css": partial(_stylesheet, site)}
    for folder, common in (("js", COMMON_SCRIPTS), ("css", COMMON_STYLES)):
        apart = (name for name in templates.names(f"_site/{folder}") if name.split("/", 2)[2] not in common)
        files |= {f"assets/{name.removeprefix('_site/')}": partial(templates.text, name) for name in apart}
    return [files | _theme_files(site) | _word_files(site)]


def image_batches(site: Site) -> list[Batch]:
    return [{image_url(image): image.file.read_bytes for image in site.presenter.all_images.values()}]


def _theme_files(site: Site) -> Batch:
    theme, find = site.theme, site.presenter.templates.find
    paths = {f"assets/fonts/{face.name}": face.file for face in theme.faces}
    paths |= {f"assets/fonts/{path.name}": path for path in fonts.licenses()}
    paths |= {addresses.THEME + name: path for name, path in theme.files.items()}
    paths |= {addresses.logo(theme.logo): theme.logo} if theme.logo else {}
    for icon in (addresses.ICON, addresses.LARGE_ICON):
        paths |= {icon: path} if (path := find(icon.replace("assets", "_site"))) else {}
    return {address: path.read_bytes for address, path in paths.items()}


def _word_files(site: Site) -> Batch:
    project = site.edition.project
    languages = (
        [project.settings.language] if project.settings.language else [p.language for p in project.packs.values()]
    )
    found = ((language, translations(project, language)) for language in languages)
    return {addresses.words_script(language): partial(_words_script, words) for language, words in found if words}


def _words_script(words: dict[str, str]) -> bytes:
    return b"window.HP_WORDS = %b;\n" % orjson.dumps(words)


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
    return {"title": edition.title, "gm": edition.gm, "live": site.job.live, "packs": packs}


def _stylesheet(site: Site) -> str:
    faces = fonts.font_css(site.theme.faces, lambda face: f"fonts/{face.name}")
    texts = (site.presenter.templates.text(f"_site/css/{name}") for name in COMMON_STYLES)
    return "\n".join((faces, color_css(site.edition, site.theme), *texts))
