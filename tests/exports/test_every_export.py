import json
import re
import subprocess
import sys
import zipfile

import jsonschema_rs
import pytest

from exports.readers import Foundry, Vault, read_sheet, roll20_files
from exports.sample import EXPORTS, FILES
from support import REPO, read_entries, read_tree

DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def test_each_zip_holds_its_folder(players):
    paths = list(players.glob("*/*.zip"))
    assert {path.parent.name for path in paths} == {"foundry", "roll20", "obsidian", "csv"}
    for path in paths:
        with zipfile.ZipFile(path) as zipped:
            members = {name.removeprefix(f"{path.stem}/"): zipped.read(name) for name in zipped.namelist()}
            assert {member.date_time for member in zipped.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        assert members == read_tree(path.with_suffix(""))


def test_equal_input_gives_equal_bytes(project, players):
    def files(out):
        return {path: data for path, data in read_tree(out).items() if not path.startswith(".")}

    assert files(project(FILES).build(EXPORTS)) == files(players)


def test_every_path_suits_every_disk(players, gm):
    for paths in (read_tree(players), read_tree(gm)):
        assert len({path.casefold() for path in paths}) == len(paths)
        for step in (step for path in paths for step in path.split("/")):
            assert not DEVICE.fullmatch(step) and not re.search(r'[\\:*?"<>|]|[. ]$', step)


def test_the_players_edition_has_no_secret(players):
    for path, data in read_tree(players).items():
        assert not re.search(b"XSECRET|XGMNOTE|Moonsail|Ghost|Hoard", data + path.encode(), re.IGNORECASE), path


def test_credit_and_licence_travel_with_each_piece(players, module):
    pieces = [str(document) for document in module.documents.values()]
    pieces += [str(module.manifest), *map(str, roll20_files(players / "roll20/demo").values())]
    pieces += [*Vault(players / "obsidian").notes.values(), *(str(read_sheet(p)) for p in players.glob("csv/**/*.csv"))]
    pieces += [(players / path).read_text("utf-8") for path in ("json/demo.json", "roll20/demo/CREDITS.txt")]
    assert [piece for piece in pieces if "CC-BY-4.0" not in piece or "A. Writer" not in piece] == []


def test_only_exports_one_pack_with_its_house_rules(project):
    entries = """\
rules: [{name: Mine, text: "See [[Jump Jets]]."}]
modules: [{name: Magnet}]
tables: [{name: Finds, roll: d2, rows: [{text: Loot, then: Loot}, {text: Part, then: {kind: module}}]}]
patches: [{target: Labor Bot, why: Too soft., set: {hp: 11}}]
"""
    out = project({"content/demo/a.yaml": entries}, requires="mecha-hack").build(EXPORTS, "--only", "demo")
    module, vault = Foundry(out / "foundry/hardpoint-demo"), Vault(out / "obsidian")
    assert module.named("journal").keys() == {"About Demo", "Mine", "Magnet", "Finds"}
    assert module.named("tables").keys() == {"Finds"}
    assert roll20_files(out / "roll20/demo").keys() == {"About Demo", "Mine", "Magnet", "Finds", "Demo: Tables"}
    assert "See Jump Jets." in module.page("Mine") and "See Jump Jets." in vault.notes["Demo/Rules/Mine"]
    for about in (module.page("About Demo"), vault.notes["Demo/About Demo"]):
        assert "Labor Bot" in about and "Too soft." in about and "Absolute Tabletop" in about
    assert not any(b"Grappler" in data for data in read_tree(out).values())


@pytest.mark.parametrize("edition", ["games", "gm"])
def test_json_follows_its_schema(request, edition):
    out = request.getfixturevalue(edition)
    validator = jsonschema_rs.Draft202012Validator(json.loads((out / "json/hardpoint.schema.json").read_bytes()))
    files = [json.loads(path.read_bytes()) for path in out.glob("json/*.json") if "schema" not in path.name]
    for file in files:
        validator.validate(file)
    pack = next(
        file for file in files if any("hp" in e["fields"] or "hull" in e["fields"] for e in file.get("entries", ()))
    )
    for entry in pack["entries"]:
        entry["fields"] |= {key: "many" for key in ("hp", "hull") if key in entry["fields"]}
    assert not validator.is_valid(pack)


def test_json_says_what_links_mean_and_carries_its_pictures(players):
    gull = read_entries(players)["demo/ship/gull"]
    assert gull["links"] == {"[[Щит]]": "demo/rule/щит", "![a map](art/gull.png)": gull["image"]}
    assert (players / "json" / gull["image"]).is_file()


def test_the_example_in_the_json_page_runs(project):
    homebrew = project(
        {"content/demo/a.yaml": "enemies: [{name: Hound, hd: 2, attacks: {name: Bite, damage: 1d6}}]"}, "mecha-hack"
    )
    homebrew.build("json")
    code = re.search(r"(?s)```python\n(.*?)```", (REPO / "docs/json.md").read_text("utf-8"))[1]
    ran = subprocess.run([sys.executable, "-c", code], cwd=homebrew.root, capture_output=True, text=True, check=True)
    assert "Hound (Demo): 16 HP, 1d6" in ran.stdout.splitlines()
