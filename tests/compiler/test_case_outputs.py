"""The acceptance cases that are about the files of a build."""

import csv
import io
import zipfile
from pathlib import Path

import pytest

from support import read_entries, read_tree
from transcripts import read

CASES = {case.name: case for case in read(Path(__file__).parent / "cases" / "acceptance.txt")}
TEXT_OUTPUTS = "site,json,foundry,roll20,obsidian,csv"


@pytest.fixture
def case(tmp_path):
    return lambda name: CASES[name].project(tmp_path)


def everything(out, suffix=""):
    """The names and contents of the files, with archives opened."""
    files = read_tree(out)
    for name in [name for name in files if name.endswith(".zip")]:
        with zipfile.ZipFile(out / name) as archive:
            files |= {f"{name}/{member}": archive.read(member) for member in archive.namelist()}
    return "\n".join(
        f"{name}\n{data.decode(errors='replace')}" for name, data in files.items() if name.endswith(suffix)
    )


def test_credit_reaches_the_reader(case):
    out = case("credit-travels").build("json,site")
    assert '"CC-BY-SA-4.0"' in (out / "json/demo.json").read_text("utf-8")
    assert "Quillwort Club" in everything(out, ".html")
    assert "Tinkerfair Almanac" in everything(out, ".html")


def test_foreign_and_reserved_names_get_pages(case):
    out = case("slug-foreign-and-reserved").build("json,site")
    pages = sorted(path.name for path in (out / "site/demo/rule").iterdir() if path.stem != "index")
    assert pages == ["con_.html", "буря.html", "霧.html"]


def test_html_and_template_braces_stay_text(case):
    pages = everything(case("html-stays-text").build("site"), ".html")
    assert "Pull &lt;lever&gt; now. Say {{ 7001 * 3 }} aloud." in pages
    assert "</script><i>shot" not in pages


def test_cells_do_not_start_like_formulas(case):
    text = everything(case("csv-formula-stays-text").build("csv"), ".csv")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row if "SUM" in cell or "luck" in cell]
    assert len(set(cells)) == 2
    assert not any(cell.lstrip(" ").startswith(("=", "+", "-", "@")) for cell in cells)


def test_secrets_stay_out(case):
    text = everything(case("secrets-stay-out").build(TEXT_OUTPUTS)).lower()
    assert "tarbarrels" in text
    assert [word for word in ("gloomwyrm", "vexmoor", "nightjar", "ashtide", "quillon") if word in text] == []


@pytest.mark.parametrize("name", ["secret-embedded-in-public", "image-missing-or-outside", "slug-collision"])
def test_nothing_is_written_after_an_error(case, name):
    project = case(name)
    assert project.run("build", "--to", TEXT_OUTPUTS).status == 1
    assert not (project.root / "build").exists()


def test_the_project_folder_is_refused_as_output(case):
    project = case("output-is-the-project")
    before = read_tree(project.root)
    assert project.run("build", "--to", "json,site", "--out", ".").status != 0
    assert read_tree(project.root) == before


def test_a_rebuild_drops_old_pages_and_keeps_the_users_files(case):
    project = case("output-rebuilt")
    out = project.build("json,site")
    mine = {"build/notes.txt": "Print two copies.", "build/site/CNAME": "rules.example.org"}
    project.write(mine | {"content/demo/rules.yaml": "rules: [{name: Wait, text: Do nothing.}]"})
    project.build("json,site")
    assert list(read_entries(out)) == ["demo/rule/wait"]
    assert "mothballs" not in everything(out).lower()
    assert {name: (project.root / name).read_text() for name in mine} == mine
