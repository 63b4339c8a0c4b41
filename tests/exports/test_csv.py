import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exports.readers import read_sheet
from exports.sample import FILES
from hardpoint.load import cells
from hardpoint.load.kinds import core_field, core_kinds
from hardpoint.pipeline import compile_project
from support import REPO, read_entries

TEXT = core_field("entry").properties["text"]
TAGS = core_field("entry").properties["tags"]
ROWS = core_kinds()["table"].own.properties["rows"]
AWKWARD = st.text("ab 1.-=+@'\",;:#[]{}\\\n\té😀", min_size=1)


def as_yaml(tree):
    if isinstance(tree, dict):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(part)}" for key, part in tree.items()) + "}"
    if isinstance(tree, list):
        return "[" + ", ".join(map(as_yaml, tree)) + "]"
    return tree if re.fullmatch(r"-?[\d.]+|true|false", tree) and type(tree) is str else json.dumps(tree)


def read_back(root, out):
    """Content files made from the sheets, in place of those that the sheets came from."""
    files = {}
    for pack in compile_project(root, gm=True).edition.packs.values():
        files[f"content/{pack.id}/pack.yaml"] = (pack.folder / "pack.yaml").read_bytes()
        for kind in (kind for kind in pack.kinds.values() if (out / "csv" / pack.id / f"{kind.key}.csv").exists()):
            lines = cells.join_long(enumerate(read_sheet(out / "csv" / pack.id / f"{kind.key}.csv")))
            header, *rows = (row for _, row in lines)
            typed = [
                {
                    h: cells.from_cell(kind.whole.child(h), c)
                    for h, c in zip(header, row, strict=True)
                    if c and not cells.is_aside(h)
                }
                for row in rows
            ]
            files[f"content/{pack.id}/{kind.key}.yaml"] = as_yaml({kind.key: typed})
    return files | {p.relative_to(root).as_posix(): p.read_bytes() for p in root.glob("schemas/[!_]*/**/*.yaml")}


def comparable(entries):
    keys = ("name", "text", "fields", "tags", "aliases", "chapter", "source", "note", "image", "secret", "gm")
    return {ref: {key: entry.get(key) for key in keys} for ref, entry in entries.items()}


def test_the_bundled_games_read_back_equal(games, project):
    assert comparable(project(read_back(REPO, games)).entries()) == comparable(read_entries(games))


def test_the_sample_reads_back_equal(sample, gm, project):
    again = project(read_back(sample.root, gm) | {"content/demo/art/gull.png": FILES["content/demo/art/gull.png"]})
    assert comparable(again.entries("--gm")) == comparable(read_entries(gm))


def test_unclear_references_and_long_cells_read_back_equal(project):
    schema = "properties: {parts: {type: array, items: {x-ref: rule}}, any: {}, code: {type: [string, integer]}}"
    entries = {
        "rules": [{"name": "Mk"}, {"name": "Mk 2"}, {"name": "Bolt, long"}, *({"name": "Same", "id": i} for i in "ab")],
        "things": [
            {"name": "A", "parts": [{"ref": "Mk", "rating": "2"}, "Mk 2", "rule/b"], "any": "[1]", "code": "007"},
            {"name": "B", "parts": ["Bolt, long"], "any": [[1], {"x": "2"}], "code": "7", "text": "= long " * 9000},
        ],
    }  # fmt: skip
    first = project({"schemas/demo/thing.yaml": schema, "content/demo/a.yaml": json.dumps(entries)})
    out = first.build("csv,json")
    assert max(len(cell) for row in read_sheet(out / "csv/demo/things.csv") for cell in row) < 32767
    assert comparable(project(read_back(first.root, out)).entries()) == comparable(read_entries(out))


def test_no_cell_is_a_formula_or_a_date(games, gm):
    paths = [*games.glob("csv/**/*.csv"), *gm.glob("csv/**/*.csv")]
    assert len(paths) > 50
    for path in paths:
        rows = read_sheet(path)
        assert path.read_bytes().startswith(b"\xef\xbb\xbf") and len({len(row) for row in rows}) == 1
        assert "(license)" in rows[0]
        for cell in (cell for row in rows for cell in row):
            assert not re.match(r"[=+@\t\r]|-(?![\d.]+$)|\d+-\d+$", cell), path


def test_a_sheet_as_a_reader_sees_it(players):
    ships = {row[0]: row for row in read_sheet(players / "csv/demo/ships.csv")}
    gull = dict(zip(ships["name"], ships["Gull"], strict=True))
    assert (gull["hull"], gull["(crew)"], gull["perks"]) == ("5", "10", "Sturdy 2, Swift")
    assert gull["guns"] == "{name: Swivel, damage: d66, ready: 5-6}\n{name: Swivel, damage: 4d6kh3}"
    assert (gull["image"], gull["(house rules)"], gull["(authors)"]) == ("art/gull.png", "Demo", "A. Writer")
    assert [row[:3] for row in read_sheet(players / "csv/demo/tables/bell.csv")] == [
        ["2d6", "(chance)", "Result"],
        ["2", "2.8%", "low"],
        ["'3-11", "94.4%", "mid"],
        ["12", "2.8%", "high"],
    ]


@given(AWKWARD, st.lists(AWKWARD), st.lists(AWKWARD | st.just(""), min_size=1))
def test_any_text_reads_back(text, tags, row):
    for field, value in ((TEXT, text), (None, text), (TAGS, tags), (ROWS, [{"cells": row}]), (None, [row])):
        assert cells.from_cell(field, cells.to_cell(field, value, None)) == value


@pytest.mark.parametrize("typed", ["a, b", "a;b", " a \r\n b\r\n", "[a, b]", "a,b,"])
def test_lists_as_people_type_them(typed):
    assert cells.from_cell(TAGS, typed) == ["a", "b"]


def test_an_apostrophe_that_guards_nothing_stays():
    assert cells.from_cell(TEXT, "'Tis so") == "'Tis so"


def test_a_broken_list_is_refused():
    with pytest.raises(cells.CellError):
        cells.from_cell(TAGS, "[a, b")


@pytest.mark.parametrize(("kind", "sheet"), [("enemy", "enemies"), ("table", "tables"), ("mecha", "mecha")])
def test_import_takes_a_sheet(project, games, kind, sheet):
    copy = project({}, requires="mecha-hack")
    result = copy.run("import", games / f"csv/mecha-hack/{sheet}.csv", "--kind", kind)
    assert result.status == 0, result.err
    entries = comparable(copy.entries())

    def written(pack):
        """A table that rolls another now finds the copy of it."""
        found = [entry for ref, entry in entries.items() if ref.startswith(f"{pack}/{kind}/")]
        return json.dumps(found).replace('"demo/', '"mecha-hack/')

    assert written("demo") == written("mecha-hack") != "[]"
