"""The pages that show entries: one for each, and the chapters."""

from functools import partial

from hardpoint.model import Entry
from hardpoint.outputs.plan import Batch
from hardpoint.outputs.site.context import Site
from hardpoint.outputs.site.frame import Page
from hardpoint.outputs.site.runs import Part, Run
from hardpoint.present import markup
from hardpoint.present.urls import entry_url


def run_files(site: Site, run: Run) -> Batch:
    files: Batch = {entry_url(entry): partial(_entry_page, site, run, entry) for entry in run.entries}
    return files | {part.path: partial(_chapter_page, site, run, part) for part in run.parts}


def _entry_page(site: Site, run: Run, entry: Entry) -> str:
    body = markup.shift_headings(site.presenter.fragment(entry), -1)
    return site.page(Page(entry_url(entry), entry.name, run.game), body)


def _chapter_page(site: Site, run: Run, part: Part) -> str:
    body = f"<h1>{markup.escape(part.chapter.title)}</h1>" + "".join(map(site.presenter.fragment, part.entries))
    return site.page(Page(part.path, part.chapter.title, run.game), body)
