"""The corpus as a Hugo site searched by Pagefind, and as a MkDocs Material site."""

import shutil
import sys
from pathlib import Path

from benchmarks import corpus
from benchmarks.timing import BIN, Contender

_HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>{{ .Title }}</title>'
_PAGE = _HEAD + "<main><h1>{{ .Title }}</h1>%s</main>"
_HUGO = {
    "hugo.toml": 'title = "Bench"\ndisableKinds = ["taxonomy", "term", "rss"]\n',
    "layouts/single.html": _PAGE.replace("<main>", "<main data-pagefind-body>") % "{{ .Content }}",
    "layouts/list.html": _PAGE % '{{ range .Pages }}<p><a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}',
}


def _program(package: str, name: str) -> Path:
    """The program itself, so that a peer does not pay for starting Python."""
    folder = next(
        BIN.parent.glob(f"lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages/{package}")
    )
    return max(folder.rglob(f"{name}*"), key=lambda path: path.stat().st_size)


def hugo(folder: Path, count: int) -> Contender:
    every = corpus.machines(count)
    corpus.write_files(
        folder, _HUGO | {f"content/machines/{m.slug}.md": corpus.as_markdown(m, every, "../{}/") for m in every}
    )
    commands = [[_program("hugo", "hugo"), "--quiet"], [_program("pagefind_bin", "pagefind"), "--site", "public"]]
    return Contender(commands, folder, lambda: shutil.rmtree(folder / "public", ignore_errors=True))


def edit_hugo(folder: Path) -> None:
    with min((folder / "content/machines").iterdir()).open("a") as page:
        page.write("\nEdited.\n")


def mkdocs(folder: Path, count: int) -> Contender:
    every = corpus.machines(count)
    settings = "site_name: Bench\ntheme: {name: material, font: false}\nnav: [index.md]\n"
    pages = {f"docs/{m.slug}.md": corpus.as_markdown(m, every, "{}.md") for m in every}
    corpus.write_files(folder, {"mkdocs.yml": settings, "docs/index.md": "# Bench\n"} | pages)
    commands = [[BIN / "mkdocs", "build", "--quiet"]]
    return Contender(commands, folder, lambda: shutil.rmtree(folder / "site", ignore_errors=True))
