"""The service worker, the list of files that it keeps, and the manifest that lets a browser install the site."""

from functools import partial

import orjson

from hardpoint.cache import digest
from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site import addresses
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.frame import language_of
from hardpoint.present import colors
from hardpoint.present.urls import IMAGES, entry_url

# Up to this many entries, a reader's browser keeps every page. Past it, an entry is read in its chapter when offline.
PAGE_BY_PAGE = 1000
# Past either of these, it keeps only the pages that were read, until the reader asks for the rest.
UNASKED_ENTRIES = 3000
UNASKED_IMAGE_BYTES = 20 << 20
_SHELL = ("assets/site.", "assets/js/", "assets/css/", "assets/fonts/", "assets/words/", addresses.THEME)


def files(site: Site, others: list[Batch]) -> Batch:
    """A live preview must never come from a cache, so it has none of this."""
    if site.job.live:
        return {}
    return {
        "sw.js": partial(_worker, site),
        "manifest.webmanifest": partial(_manifest, site),
        "assets/offline.json": partial(_listing, site, others),
    }


def _worker(site: Site) -> str:
    job, edition = site.job, site.edition
    version = digest(job.stamp, str(edition.gm), edition.only or "", *(item.path for item in job.downloads))
    return f'const VERSION = "{version}";\n{site.presenter.templates.text("_site/sw.js")}'


def _listing(site: Site, batches: list[Batch]) -> bytes:
    """`first` is kept on the first visit, and `rest` on request. `chapters` stand in for the pages that neither has."""
    count, chapters = len(site.edition.entries), {}
    if count > PAGE_BY_PAGE:
        parts = (part for run in site.runs for part in run.parts)
        chapters = {part.path: [entry_url(entry) for entry in part.entries] for part in parts}
    left_out = {path for paths in chapters.values() for path in paths}
    paths = [p for batch in batches for p in batch if p not in left_out and not p.endswith((".xml", ".txt"))]
    image_bytes = sum(image.file.stat().st_size for image in site.presenter.all_images.values())
    first: list[str] = []
    rest: list[str] = []
    for path in paths:
        is_shell = "/" not in path or path.startswith(_SHELL) or path.startswith(("assets/logo.", "assets/icon."))
        is_heavy = count > UNASKED_ENTRIES or (path.startswith(IMAGES) and image_bytes > UNASKED_IMAGE_BYTES)
        (rest if is_heavy and not is_shell else first).append(path)
    return orjson.dumps({"first": first, "rest": rest, "chapters": chapters})


def _manifest(site: Site) -> bytes:
    ground, logo = site.theme.grounds["light"], site.theme.logo
    icons = [{"src": addresses.LARGE_ICON, "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}]
    own = [{"src": addresses.logo(logo), "sizes": "any"}] if logo else []
    manifest = {
        "name": site.edition.title,
        "lang": language_of(site.edition, None),
        "start_url": addresses.HOME,
        "scope": "./",
        "display": "standalone",
        "background_color": ground.background,
        "theme_color": colors.palette(ground)["panel"],
        "icons": [*icons, *own],
    }
    return orjson.dumps(manifest, option=orjson.OPT_INDENT_2)
