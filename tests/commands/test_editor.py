import json
import shutil

import jsonschema_rs
import pytest
from ruamel.yaml import YAML

from support import REPO, Project, read_tree

THING = """
required: [size, mass]
properties:
  size: {enum: [Small, Très Grand, "1", 2, true, C++], description: How big it is.}
  mass: {type: integer, minimum: 1, default: 1}
  top_speed: {type: number, maximum: 9}
  lit: {type: boolean}
  hit: {type: string, format: dice}
  twice: {type: integer, x-formula: 2 * mass}
  grid: {type: array, items: {type: array, items: {type: integer}}}
  parts: {type: array, items: {required: [name], properties: {name: {type: string}, n: {type: integer}}}}
  friends: {type: array, items: {x-ref: [thing, rule], properties: {close: {type: boolean}}}}
  scores: {additionalProperties: {type: integer}}
  anything: {}
"""
BASE = "things:\n  - {name: Base, size: small}\n  - {name: Hidden One, size: small, secret: true}\n"


def refusals(root, schema, text):
    validator = jsonschema_rs.Draft7Validator(json.loads((root / f".hardpoint/{schema}.json").read_bytes()))
    # As an editor reads it: YAML 1.2, with keys as text.
    data = json.loads(json.dumps(YAML(typ="safe").load(text), default=str))
    return [problem.message for problem in validator.iter_errors(data)]


@pytest.fixture(scope="module")
def things(tmp_path_factory):
    files = {"schemas/demo/thing.yaml": THING, "content/demo/base.yaml": BASE, ".hardpoint/.gitignore": ""}
    return Project(tmp_path_factory.mktemp("things"), files)


def test_it_accepts_all_bundled_content(tmp_path):
    shutil.copytree(REPO / "content", tmp_path / "content")
    shutil.copytree(REPO / "schemas", tmp_path / "schemas", ignore=shutil.ignore_patterns("_core"))
    assert Project(tmp_path, {".hardpoint/.gitignore": "", "content/x/pack.yaml": "name: X"}).problems() == []
    paths = list(tmp_path.glob("content/**/*.yaml"))
    found = {p: refusals(tmp_path, "pack" if p.stem == "pack" else "content", p.read_text()) for p in paths}
    assert len(paths) > 50 and not any(found.values()), found


@pytest.mark.parametrize(
    "text",
    [
        "",
        "things:\nrules: ''\nchapter: 3",
        "THINGS: {Name: A, SIZE: sMALL, Top Speed: 1}",
        "things: [{name: 007, size: tres  grand, text: true, tags: 1.10, source: 2020-01-01}]",
        "things: [{name: A, size: 1}, {name: B, size: '2'}, {name: C, size: 'Yes'}, {name: D, size: c++}]",
        "things: [{name: A, size: 2.0, mass: '+2', top_speed: 1/2, lit: NO, hit: 3}]",
        "things: [{name: A, size: TRÈS GRAND, mass: 4/2, top_speed: −1, lit: 'true', hit: 1D4 × 10}]",
        "things: [{name: A, size: small, mass: , lit: '', parts: , friends: '', hit: }]",
        "things: [{name: A, size: small, grid: 1, parts: {name: 5}, friends: Base 2, anything: [{a: b}]}]",
        "things: [{name: A, size: small, grid: [1, [2, '3']], scores: {Any Key: '4'}}]",
        "things: [{name: A, size: small, friends: [{REF: base, close: yes}, {name: B, size: 2, friends: Base}]}]",
        "things: [{name: A, extends: Base}, {name: B, set: {size: small, mass: 2}, mass: 0}]",
        "things: [{name: A, extends: Base, add: {parts: {name: x}}, set: {top_speed: }}]",
        "things: [&a {name: A, size: small}, {<<: *a, name: B}]",
        "things: [{name: A}]\npatches: {target: A, set: {size: small}, ban: No}",
        "tables: [{name: A, roll: d2, rows: [1, {text: 2, then: A}]}, {name: B, rows: Only, roll: 1}]",
        "tables: [{name: A, roll: d4, rows: {1: x, 2-3: {name: y, then: {kind: thing, times: d2}}, 4+: 5}}]",
        "tables: [{name: A, roll: d2, columns: [1, B], rows: {1: [a, 2], 2: {cells: [b, {text: c}]}}}]",
        "tables: [{name: A, roll: d2, bands: X, rows: [{roll: {X: 1}, text: a}, {roll: 2, note: b}]}]",
    ],
)
def test_it_accepts_odd_forms_that_check_accepts(things, text):
    things.write({"content/demo/a.yaml": text})
    assert things.problems() == []
    assert refusals(things.root, "content", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "thigns: []",
        "things: [{size: small}]",
        "things: [{name: A}]",
        "things: [{name: A, size: huge}]",
        "things: [{name: A, size: small, mas: 2}]",
        "things: [{name: A, size: small, mass: two}]",
        "things: [{name: A, size: small, mass: 0}]",
        "things: [{name: A, size: small, twice: 2}]",
        "things: [{name: A, size: small, lit: 3}]",
        "things: [{name: A, size: small, hit: lots}]",
        "things: [{name: A, size: small, parts: [{name: x, m: 1}]}]",
        "things: [{name: A, size: small, text: [a, b]}]",
        "things: [A]",
        "patches: [{why: No target.}]",
    ],
)
def test_it_refuses_mistakes_that_check_refuses(things, text):
    things.write({"content/demo/a.yaml": text})
    assert things.problems() != []
    assert refusals(things.root, "content", text) != []


def test_packs_and_settings(things):
    things.run("check")
    assert refusals(things.root, "pack", "Name: 1\nversion: 1.10\nrequires: dsdn\nauthors:") == []
    assert refusals(things.root, "settings", "paper: A4\ntheme: {fonts: {body: a.ttf}}") == []
    assert refusals(things.root, "pack", "version: 1") and refusals(things.root, "settings", "paper: a3")


def test_it_offers_secret_names_which_no_output_has(project):
    mine = project({"schemas/demo/thing.yaml": THING, "content/demo/a.yaml": BASE, ".hardpoint/x": ""})
    out = mine.build("json")
    schema = (mine.root / ".hardpoint/content.json").read_text()
    assert '"examples":["Base","Hidden One"]' in schema and "How big it is." in schema
    assert not any(b"Hidden One" in data for data in read_tree(out).values())


def test_it_is_written_only_where_wanted_and_on_change(project):
    mine = project({"content/demo/a.yaml": "rules: [{name: A}]"})
    mine.run("check")
    assert not (mine.root / ".hardpoint").exists()
    (mine.root / ".hardpoint").mkdir()
    mine.run("check")
    path = mine.root / ".hardpoint/content.json"
    first = path.stat()
    mine.run("check")
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (first.st_ino, first.st_mtime_ns)
    mine.run("new", "rule", "Brand New")
    assert "Brand New" in path.read_text()


def test_it_never_writes_through_a_link(project, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/notes").write_text("mine")
    first, second = project({}), project({".hardpoint/x": ""})
    (first.root / ".hardpoint").symlink_to(tmp_path / "other")
    (second.root / ".hardpoint/content.json").symlink_to(tmp_path / "other/notes")
    assert first.problems() == second.problems() == []
    assert read_tree(tmp_path / "other") == {"notes": b"mine"}
