import json
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

import jsonschema_rs
import pytest
from ruamel.yaml import YAML

from exports.readers import CHILDREN, FOUNDRY_LINK, FOUNDRY_ROLL, JOINER, Foundry, read_log, text_nodes
from exports.sample import FILES, TRAPS
from hardpoint.outputs.foundry import leveldb
from support import read_entries

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def modules(games, module, gm_module):
    return [*(Foundry(path.parent) for path in sorted(games.glob("foundry/*/module.json"))), module, gm_module]


def unpacked(folders, scratch):
    """Each pack's records as Foundry's tool reads them. It rewrites what it opens, so it gets copies."""
    copies = [shutil.copytree(folder, scratch / str(number)) for number, folder in enumerate(folders)]
    subprocess.run(["node", HERE / "unpack.mjs", *copies], check=True)
    for copy in copies:
        records = {}
        for document in (json.loads(path.read_bytes()) for path in Path(f"{copy}.json").glob("*.json")):
            if field := CHILDREN.get(document["_key"].split("!")[1]):
                records |= {child.pop("_key"): child for child in document[field]}
                document[field] = [child["_id"] for child in document[field]]
            records[document.pop("_key")] = document
        yield records


def strings(value):
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)
    elif isinstance(value, str):
        yield value


def test_foundrys_own_tool_reads_every_record_of_every_pack(modules, tmp_path):
    packs = [(m.folder / "packs" / name, records) for m in modules for name, records in m.records.items()]
    assert len(packs) > 20
    assert list(unpacked([folder for folder, _ in packs], tmp_path)) == [records for _, records in packs]


def test_a_log_survives_every_way_of_meeting_a_blocks_end(tmp_path):
    expected = []
    for spare in range(10):
        ids = [f"{number:016}" for number in range(201)]
        values = {f"!items!{id_}": {"_id": id_, "name": "é", "effects": []} for id_ in ids}

        def log(values):
            return leveldb.log((key.encode(), json.dumps(value).encode()) for key, value in values.items())

        first_batch = dict(list(values.items())[:200])
        values[f"!items!{ids[0]}"]["name"] = "x" * 10_000
        values[f"!items!{ids[0]}"]["name"] += "x" * (32768 - spare - len(log(first_batch)))
        values[f"!items!{ids[-1]}"]["name"] = "y" * 100_000
        assert len(log(first_batch)) == 32768 - spare
        (folder := tmp_path / f"pack{spare}").mkdir()
        for name, data in (leveldb.frame_files() | {leveldb.LOG: log(values)}).items():
            (folder / name).write_bytes(data)
        assert read_log(folder / leveldb.LOG) == values
        expected.append(values)
    assert list(unpacked(sorted(tmp_path.glob("pack*")), tmp_path)) == expected


def test_documents_follow_foundrys_field_rules(modules):
    definitions = YAML(typ="safe").load(HERE / "foundry.schema.yaml")
    rules = {
        name: jsonschema_rs.Draft202012Validator(definitions | {"$ref": f"#/$defs/{name}"})
        for name in definitions["$defs"]
    }
    assert not rules["tables"].is_valid({"_id": "short"})
    for module in modules:
        rules["manifest"].validate(module.manifest)
        assert module.manifest["id"] == module.folder.name
        assert all((module.folder / name).is_file() for name in [*module.manifest["styles"], "CREDITS.txt"])
        for name, records in module.records.items():
            for key, record in records.items():
                rules[key.split("!")[1]].validate(record)
                assert key.endswith(record["_id"])
                assert sorted(record.get("range", [])) == record.get("range", [])
                if record.get("folder"):
                    assert records[f"!folders!{record['folder']}"]["type"] == module.packs[name]["type"]


def test_every_link_and_picture_resolves_and_none_of_our_markup_is_left(modules):
    links = 0
    for module in modules:
        for text in strings(module.documents):
            assert "data-ref" not in text and "../" not in text and "{rating}" not in text
            if text.startswith("Compendium."):
                assert text in module.documents
            for node in text_nodes(text):
                for form, uuid, label in FOUNDRY_LINK.findall(node):
                    assert form == "UUID" and uuid in module.documents and label
                    links += 1
            for path in [part.partition('"')[0] for part in text.split(f"modules/{module.folder.name}/")[1:]]:
                assert (module.folder / unquote(path)).is_file()
    assert links > 500


def test_every_entry_has_a_journal_in_its_chapters_folder(games, modules):
    journals = {}
    for module in modules[:-2]:
        for uuid, document in module.documents.items():
            if ".journal." in uuid and document["folder"]:
                folder = module.records["journal"][f"!folders!{document['folder']}"]["name"]
                journals[document["flags"][module.folder.name]["ref"]] = document["name"], folder
    assert journals == {ref: (entry["name"], entry["chapter"]) for ref, entry in read_entries(games).items()}


def test_dice_become_buttons_and_pictures_travel(module):
    page = module.page("Gull")
    assert [found[0] for node in text_nodes(page) for found in FOUNDRY_ROLL.finditer(node)] == [
        "[[/r 1d4*10]]{1d4 × 10}",
        "[[/r 1d6*10+1d6]]{d66}",
        "[[/r 4d6kh3]]{4d6kh3}",
    ]
    assert page.count('<img src="modules/hardpoint-demo/images/demo/gull-') == 2
    assert module.named("actors")["Gull"]["img"].startswith("modules/hardpoint-demo/images/demo/gull-")


def test_text_stays_text(module):
    [actor] = (actor for name, actor in module.named("actors").items() if name.startswith("Trap"))
    [table] = (table for name, table in module.named("tables").items() if name.startswith("Trap"))
    for markup in (module.page("Trap [[1d6]] <i>"), actor["system"]["story"], table["results"][0]["description"]):
        nodes = text_nodes(markup)
        assert all(roll[0] == "/r " and roll[3] for node in nodes for roll in FOUNDRY_ROLL.findall(node))
        assert all(link[1] in module.documents for node in nodes for link in FOUNDRY_LINK.findall(node))
        assert not any("://e" in node for node in nodes)
        shown = "".join(FOUNDRY_ROLL.sub(r"\4", node) for node in nodes).replace(JOINER, "")
        assert [trap for trap in TRAPS if trap not in shown] == []
    # Systems paste these into chat as HTML.
    for plain in (actor["name"], actor["system"]["motto"], actor["items"][0]["system"]["text"]):
        assert not any(live in plain for live in ("[[", "@UUID", "<b", "<i", "</", "&amp;", "://"))
    assert all(trap in actor["items"][0]["system"]["text"].replace(JOINER, "") for trap in TRAPS)


def test_players_can_open_nothing_of_the_gms(module, gm_module):
    assert "XSECRET" not in str(module.records) and "XGMNOTE" not in str(module.records)
    for name, pack in gm_module.packs.items():
        is_open = pack["ownership"]["PLAYER"] != "NONE"
        assert is_open == (not name.startswith("gm-"))
        if is_open:
            assert not any(word in str(gm_module.records[name]) for word in ("XSECRET", "XGMNOTE", "Moonsail", "Ghost"))
    assert gm_module.named("gm-journal").keys() == {"Moonsail", "Ghost", "Hoard", "Gull (GM note)"}
    assert "XGMNOTE" in gm_module.page("Gull (GM note)", "gm-journal")
    assert gm_module.named("gm-actors").keys() == {"Ghost"}
    public, secret = gm_module.page("Gull").split('<section class="secret"')
    assert ".gm-" not in public and ".gm-journal." in secret


def test_an_entry_that_needs_a_secret_is_hidden_with_it(project):
    ships = "ships: [{name: Sloop, perks: [Moonsail]}]\nrules: [{name: Fleet, text: '![[Sloop]]'}]"
    module = Foundry(
        project(FILES | {"content/demo/b.yaml": ships}).build("foundry", "--gm") / "foundry/hardpoint-demo"
    )
    assert {"Sloop", "Fleet"} <= module.named("gm-journal").keys()
    assert "XSECRET" not in str([module.records[name] for name in module.packs if not name.startswith("gm-")])


def test_house_rules_and_bans(module):
    assert module.named("actors")["Gull"]["system"]["hull"] == {"value": 5, "max": 5}
    assert "Too frail." in module.page("Gull") and "Too frail." in module.page("About Demo")
    assert "Out of play" in module.page("Wreck")
    assert "Wreck" not in module.named("actors") and "Cursed" not in module.named("items")


def test_ids_do_not_change_after_unrelated_edits(project, module):
    def ids(module):
        return {
            (pack, key): value["name"] for pack, records in module.records.items() for key, value in records.items()
        }

    entries = FILES["content/demo/entries.yaml"].replace("A scout.", "A fast scout.")
    entries = entries.replace("guns:\n      - {name: Swivel", "guns:\n      - {name: Ram}\n      - {name: Swivel", 1)
    first = "chapter: New\nships: [{name: Aardvark}]\ntables: [{name: Aa, roll: d2, rows: [a, b]}]"
    edited = project(FILES | {"content/demo/entries.yaml": entries, "content/demo/a.yaml": first})
    assert ids(module).items() < ids(Foundry(edited.build("foundry") / "foundry/hardpoint-demo")).items()


def test_module_ids_are_ascii_and_distinct(project):
    names = ["щит", "меч", "sky", "sky-щит", "aux"]
    out = project({f"content/{name}/pack.yaml": "name: Game" for name in names}).build("foundry")
    ids = sorted(path.parent.name for path in out.glob("foundry/*/module.json"))
    assert len(set(ids)) == len(names) and all(id_.isascii() for id_ in ids)
    assert {"hardpoint-sky", "hardpoint-aux"} < set(ids)
    alone = project({"content/щит/pack.yaml": "name: Other"}).build("foundry")
    assert next(alone.glob("foundry/*/module.json")).parent.name in ids
    assert "relationships" not in json.loads(next(alone.glob("foundry/*/module.json")).read_bytes())


def test_a_site_with_an_address_can_be_installed_from(project):
    hosted = project({"hardpoint.yaml": "url: https://example.org/ships/", "content/demo/a.yaml": "rules: [{name: A}]"})
    out = hosted.build("site,foundry")
    manifest = Foundry(out / "foundry/hardpoint-demo").manifest
    for key, path in (("manifest", "hardpoint-demo/module.json"), ("download", "hardpoint-demo.zip")):
        served = out / "site" / manifest[key].removeprefix("https://example.org/ships/")
        assert served.read_bytes() == (out / "foundry" / path).read_bytes()
    assert "manifest" not in Foundry(hosted.build("foundry", "--gm") / "foundry/hardpoint-demo").manifest
