"""The Rust Belt, the bundled example of homebrew."""

import json
from collections import Counter

import pytest

from support import REPO, hardpoint, read_entries, read_tree


@pytest.fixture(scope="module")
def gm_entries(tmp_path_factory):
    out = tmp_path_factory.mktemp("rust-belt") / "gm"
    result = hardpoint(REPO, "build", "--gm", "--strict", "--to", "json", "--out", out)
    assert result.status == 0, result.err
    return {ref.partition("/")[2]: e for ref, e in read_entries(out).items() if ref.startswith("rust-belt/")}


def test_the_pack_is_whole(gm_entries):
    counts = Counter(e["kind"] for e in gm_entries.values())
    assert counts == {"rule": 2, "faction": 1, "location": 3, "module": 8, "trait": 2, "enemy": 10, "table": 3}
    assert [e["name"] for e in gm_entries.values() if e["fields"].get("boss")] == ["The Foreman"]


def test_it_is_free_to_copy_and_leaves_the_game_alone(bundled):
    pack = json.loads((bundled("json") / "json/rust-belt.json").read_bytes())
    assert pack["pack"]["license"] == "CC0-1.0"
    assert pack["patches"] == []


def test_a_variant_sets_adds_and_removes(gm_entries):
    parent, variant = gm_entries["enemy/yard-dog"]["fields"], gm_entries["enemy/furnace-dog"]["fields"]
    assert (parent["hp"], variant["hp"]) == (16, 24)
    assert {a["name"]: a.get("damage") for a in parent["attacks"]} == {"Clamp Jaws": "1d6", "Klaxon": None}
    assert {a["name"]: a["damage"] for a in variant["attacks"]} == {"Clamp Jaws": "1d8", "Cinder Cough": "1d6"}
    assert [t["name"] for t in variant["traits"]] == ["Thick Plating", "Run Down", "Red Hot"]


@pytest.mark.parametrize("words", ["Unit One", "water pipes for ribs", "Brack is frightened"])
def test_only_the_gm_sees_the_secrets(bundled, gm_entries, words):
    assert words in json.dumps(gm_entries)
    assert [name for name, data in read_tree(bundled("json")).items() if words.encode() in data] == []


def test_breakdowns_get_worse_with_each_band(gm_entries):
    rows = gm_entries["table/breakdown-results"]["fields"]["rows"]
    severity = Counter()
    for place, row in enumerate(rows):
        for roll in row["rolls"]:
            severity[roll["band"]] += place * roll["chance"]
    assert 0 < severity["Sound"] < severity["Battered"] < severity["Failing"]


def test_a_mecha_can_fit_its_modules(project):
    text = "mecha: [{name: Kettle, pilot: Engineer, chassis: Titan, modules: [Bootleg Boiler]}]"
    entries = project({"content/demo/a.yaml": text}, requires="rust-belt").entries()
    assert entries["demo/mecha/kettle"]["fields"]["reactor_die"] == "d10"
