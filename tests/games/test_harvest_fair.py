"""A game of another genre, with no templates, that uses only what docs/new-game.md teaches."""

import subprocess

import pytest

from support import REPO, Project, fields_of, hardpoint, read_entries, read_tree

GAME = REPO / "tests/fixtures/harvest-fair"


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fair")
    result = hardpoint(GAME, "build", "--out", folder, "--strict")
    assert result.status == 0, result.err
    return folder


def test_its_numbers_are_computed(out):
    dishes = fields_of(read_entries(out), "harvest-fair/dish")
    assert {name: [dish[key] for key in ("cost", "hours", "score", "rosette")] for name, dish in dishes.items()} == {
        "Bramble and Apple Pie": [10, 2.25, 6, "Blue"],
        "Hedge Soup": [0, 0, 1, "None"],
    }


def test_site_and_handbook_have_every_entry(out):
    book = subprocess.check_output(["pdftotext", out / "pdf/harvest-fair.pdf", "-"], text=True).lower()
    for entry in read_entries(out).values():
        assert entry["name"] in (out / "site" / entry["url"]).read_text("utf-8")
        assert entry["name"].lower() in " ".join(book.split())
    assert "Up to 3 cooks" in (out / "site/harvest-fair/judge/the-colonel.html").read_text("utf-8")


def test_its_rules_are_checked_and_new_knows_its_kinds(tmp_path):
    fair = Project(tmp_path, read_tree(GAME))
    for kind in ("dish", "ingredient", "judge", "quirk"):
        assert fair.run("new", kind, f"My {kind}").status == 0
    assert fair.problems() == []
    dish = "{name: Folly, course: pie, ingredients: [Saffron, Honey], garnish: Butter}"
    fair.write({"content/harvest-fair/folly.yaml": f"dishes: [{dish}]"})
    assert sorted(fair.codes()) == ["not-a-choice", "over-budget"]
