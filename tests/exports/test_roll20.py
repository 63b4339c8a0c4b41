import html
import json
import re
from urllib.parse import unquote

from exports.readers import JOINER, roll20_files, roll20_tables, text_nodes
from exports.sample import TRAPS
from support import read_entries

# What chat acts on.
LIVE = re.compile(r"\[\[|[@%?&]\{|\{\{|\}\}|(?<!\S)#\w|<%%|\]\(|``|\*\*|://|<\w")


def test_every_file_has_what_the_enhancement_suite_requires(games):
    paths = list(games.glob("roll20/*/*/*.json"))
    assert len(paths) > len(read_entries(games))
    ids = []
    for file in (json.loads(path.read_bytes()) for path in paths):
        body = file[file["type"]]
        assert file["schema_version"] == 3 and body["name"] and "oldId" not in body
        assert body.keys() >= {"avatar", "gmnotes", "tags", "controlledby", "inplayerjournals"}
        assert not re.search(r"\[\[|data-ref|\.\./|\{rating\}", body["bio" if file["type"] == "character" else "notes"])
        if file["type"] == "character":
            assert all(part.keys() == {"name", "current", "max", "id"} for part in body["attribs"])
            keys = {"name", "description", "istokenaction", "action", "order"}
            assert all(part.keys() == keys and " " not in part["name"] for part in body["abilities"])
            ids += [part["id"] for part in body["attribs"]]
    assert len(ids) == len(set(ids))


def test_a_character_has_attributes_and_macros(players):
    gull = roll20_files(players / "roll20/demo")["Gull"]
    attributes = [(part["name"], part["current"], part["max"]) for part in gull["attribs"]]
    assert attributes == [("hull", 5, 5), ("crew", 10, ""), ("layout", "narrow", "")]
    assert {part["name"]: part["action"] for part in gull["abilities"]} == {
        "Swivel": "&{template:default} {{name=Gull: Swivel}} {{Damage=[[1d6*10+1d6]]}} {{Ready=5-6 ([[1d6]])}}",
        "Swivel-2": "&{template:default} {{name=Gull: Swivel}} {{Damage=[[4d6kh3]]}}",
    }
    assert "Ignores 2 damage." in gull["bio"] and "Too frail." in gull["bio"]
    assert len(list(players.glob("roll20/demo/images/demo/gull-*.png"))) == 1


def test_text_stays_text(players):
    trap = roll20_files(players / "roll20/demo")["Trap [[1d6]] <i>"]
    [ability] = trap["abilities"]
    found = re.fullmatch(
        r"&\{template:default} \{\{name=(.*)}} \{\{Damage=\[\[1d6]]}} \{\{Text=(.*)}}", ability["action"]
    )
    item, scouts = roll20_tables(players / "roll20/demo/tables.txt")[0]["Trap-table"]
    for text in (found[1], found[2], item, trap["attribs"][-1]["current"]):
        assert not LIVE.search(text)
    bio = "".join(text_nodes(unquote(trap["bio"])))
    assert "[[" not in bio
    for text in (found[2], item, bio):
        assert [trap for trap in TRAPS if trap not in text.replace(JOINER, "")] == []
    assert item.endswith(" Second line.")
    assert scouts == f"{JOINER}2 scouts"
    assert html.unescape(item) == item


def test_the_gms_material_is_not_in_players_journals(gm):
    files = roll20_files(gm / "roll20/demo")
    for file in files.values():
        if file["inplayerjournals"]:
            assert not re.search("XSECRET|XGMNOTE|Moonsail", file["name"] + file["notes"])
    assert files["Щит"]["inplayerjournals"] == "all" and files["Moonsail"]["inplayerjournals"] == ""
    assert "XGMNOTE" in files["Gull"]["gmnotes"] and "XGMNOTE" not in files["Gull"]["bio"]
    tables, shown = roll20_tables(gm / "roll20/demo/tables.txt")
    assert {name for name in shown if shown[name] == "hide"} == {"Hoard", "Random-Perk-GM-only"}
    assert not re.search("XSECRET|Moonsail", str([tables[name] for name in shown if shown[name] == "show"]))
    whispered = {part["name"] for part in files["Demo: Tables"]["abilities"] if part["action"].startswith("/w gm ")}
    assert whispered == {"Hoard", "Random-Perk-GM-only"}


def test_a_banned_entry_is_only_a_handout(players):
    wreck = roll20_files(players / "roll20/demo")["Wreck"]
    assert wreck["type"] == "handout" and "Out of play" in wreck["notes"]


def test_tables_whose_names_collide_stay_apart(project):
    tables = "".join(
        f"- {{name: {name}, id: t{n}, roll: d1, rows: [r{n}]}}\n" for n, name in enumerate(["A+", "a", "Щит"])
    )
    out = project({"content/demo/a.yaml": f"tables:\n{tables}"}).build("roll20")
    assert roll20_tables(out / "roll20/demo/tables.txt")[0] == {"A": {"r0": 1}, "a-demo": {"r1": 1}, "Щит": {"r2": 1}}
