"""What a host and a search engine want: redirects from former names, a sitemap and a page for wrong addresses."""

from functools import partial
from urllib.parse import urlsplit

from markupsafe import Markup

from hardpoint.language.names import file_stem, slug
from hardpoint.model import Entry
from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site import addresses, menu
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.frame import language_of
from hardpoint.outputs.site.styles import color_css
from hardpoint.present.markup import escape
from hardpoint.present.urls import ROOT, absolute, entry_url, kind_folder

SITEMAP_ADDRESSES = 50_000  # the most that the protocol allows in one file
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n<{0} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{1}</{0}>\n'


def batches(site: Site) -> list[Batch]:
    files = {addresses.NOT_FOUND: partial(_not_found, site)} | _redirects(site)
    is_public = site.edition.project.settings.url and not site.edition.gm
    return [files | _sitemaps(site) if is_public else files]


def _redirects(site: Site) -> Batch:
    """An alias gives way to an entry's own page, and to an earlier alias."""
    entries, files = site.edition.entries.values(), {}
    renamed = [entry for entry in entries if entry.aliases]
    taken = {entry_url(entry).casefold() for entry in entries} if renamed else set()
    for entry in renamed:
        for stem in filter(None, map(slug, entry.aliases)):
            path = f"{kind_folder(entry.pack, entry.kind)}{file_stem(stem)}.html"
            if path.casefold() not in taken:
                taken.add(path.casefold())
                files[path] = partial(_redirect, entry)
    return dict(files)


def _redirect(entry: Entry) -> str:
    target, name = ROOT + entry_url(entry), escape(entry.name)
    return (
        f'<!doctype html><html lang="{entry.pack.language}"><meta charset="utf-8"><title>{name}</title>'
        f'<meta name="robots" content="noindex"><link rel="icon" href="{ROOT}{addresses.ICON}">'
        f'<meta http-equiv="refresh" content="0; url={target}"><a href="{target}">{name}</a></html>\n'
    )


def _sitemaps(site: Site) -> Batch:
    url, paths = site.edition.project.settings.url, [addresses.HOME, addresses.CREDITS]
    for game in site.edition.games:
        paths += [*map(addresses.pack_page, game.packs), addresses.house_rules(game)]
        paths += [link.path for link in (*menu.lists(game, site.say(game)), *menu.builders(game))]
        paths += [part.path for part in site.parts[game.pack.id]]
    paths += map(entry_url, site.edition.entries.values())
    starts = range(0, len(paths), SITEMAP_ADDRESSES)
    if len(starts) == 1:
        return {"sitemap.xml": partial(_sitemap, "urlset", "url", url, paths)}
    files: Batch = {
        f"sitemap.{number}.xml": partial(_sitemap, "urlset", "url", url, paths[start : start + SITEMAP_ADDRESSES])
        for number, start in enumerate(starts, 1)
    }
    return files | {"sitemap.xml": partial(_sitemap, "sitemapindex", "sitemap", url, list(files))}


def _sitemap(outer: str, inner: str, url: str, paths: list[str]) -> str:
    lines = (f"<{inner}><loc>{escape(absolute(url, path))}</loc></{inner}>\n" for path in paths)
    return _XML.format(outer, "".join(lines))


def _not_found(site: Site) -> str:
    """A host shows it at any depth, so it loads nothing by a relative address."""
    url = site.edition.project.settings.url
    return site.presenter.templates.render(
        "_site/not-found.html",
        language=language_of(site.edition, None),
        site_title=site.edition.title,
        root=urlsplit(absolute(url, "")).path if url else "",
        colors=Markup(color_css(site.edition, site.theme)),
        _=site.say(),
    )
