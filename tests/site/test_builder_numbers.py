"""A builder's values and messages are the compiler's, and the compiler reads its YAML as it was meant."""

import copy
import random
from collections import Counter

import pytest

from playing import KITCHEN
from support import read_entries

BUILDERS = {
    "mecha-hack": ["enemy", "module", "mecha"],
    "dsdn": ["mech"],
    "genesys-mecha": ["design"],
    "4-lom": ["character"],
    "steam-mechs": ["short-crew", "trip-attempt"],
}
DRAFTS = """async ([id, game]) => {
  const kind = await HP.engine.load(id);
  const choices = [...HP.engine.records.keys()].sort().map((ref) => ({ref, name: HP.engine.records.get(ref).name}));
  return [Object.fromEntries(kind.entries.map((record) => [record.ref, HP.drafts.fromRecord(record, game)])), choices];
}"""
BUILT = """async ([id, game, drafts]) => {
  const [kind, names] = [await HP.engine.load(id), await HP.library.names(HP.library.around(game))];
  return drafts.map((draft) => {
    const result = HP.drafts.compile(kind, draft, game, names);
    const faults = result.faults.filter(({code}) => code !== "plain-text");
    return {yaml: HP.toYaml(result, game), fields: result.fields, values: result.values, faults};
  });
}"""


def places(value):
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if key not in ("name", "ref", "text", "tags"):
            yield value, key
            yield from places(part) if isinstance(part, dict | list) else ()


def altered(draft, choices, rng):
    """The draft with a few numbers, references and lists changed, as in the course of trying things out."""
    draft = copy.deepcopy(draft)
    for holder, key in rng.sample(found := list(places(draft)), min(len(found), rng.randint(1, 3))):
        value = holder[key]
        if isinstance(value, list):
            holder[key] = value + copy.deepcopy(value[-1:]) if rng.random() < 0.7 else value[1:]
        elif isinstance(value, dict) and "ref" in value:
            value |= rng.choice([c for c in choices if c["ref"].split("/")[1] == value["ref"].split("/")[1]])
        elif isinstance(value, str):
            holder[key] = rng.choice(["", "0", "1", "2", "3", "5", "7", "13", "-2", "1.5", "4d12", "XX", "x y"])
    return draft


def assert_same_as_compiler(built, make_project):
    """Returns the codes of the messages that were compared."""
    files = {f"content/demo/{number}.yaml": result["yaml"] for number, result in enumerate(built)}
    problems = make_project(files).problems()
    for name, result in zip(files, built, strict=True):
        told = [p for p in problems if p["file"] == name]
        mine = [(f["code"], "warning" if f.get("isWarning") else "error", f["message"]) for f in result["faults"]]
        assert sorted(set(mine)) == sorted({(p["code"], p["severity"], p["message"]) for p in told}), result["yaml"]
        assert {f["hint"] for f in result["faults"] if f.get("hint")} <= {p["hint"] for p in told}
    sound = {name: r for name, r in zip(files, built, strict=True) if all(f.get("isWarning") for f in r["faults"])}
    entries = read_entries(make_project({name: result["yaml"] for name, result in sound.items()}).build())
    by_name = {entry["name"]: entry for ref, entry in entries.items() if ref.startswith("demo/")}
    for result in sound.values():
        entry = by_name[result["values"]["name"]]
        assert (entry["fields"], entry["text"]) == (result["fields"], result["values"].get("text", ""))
    return Counter(problem["code"] for problem in problems)


def build_all(page, kind, game, drafts):
    return page.evaluate(BUILT, [kind, game, [d | {"name": f"{kind} {n}"} for n, d in enumerate(drafts)]])


def test_every_builder_is_covered(site):
    pages = {path.parent.relative_to(site).as_posix() for path in site.rglob("builder_.html")}
    assert pages == {f"{game}/{kind}" for game, kinds in BUILDERS.items() for kind in kinds}


@pytest.mark.parametrize("game", BUILDERS)
def test_bundled_entries_and_changes_to_them(game, site, visit, project, bundled_entries):
    page = visit((site / game / BUILDERS[game][0] / "builder_.html").as_uri())
    rng, built = random.Random(1), []
    for kind in (f"{game}/{name}" for name in BUILDERS[game]):
        drafts, choices = page.evaluate(DRAFTS, [kind, game])
        assert set(drafts) >= {ref for ref in bundled_entries if ref.startswith(f"{kind}/")}
        for ref, result in zip(drafts, page.evaluate(BUILT, [kind, game, list(drafts.values())]), strict=True):
            assert result["fields"] == bundled_entries[ref]["fields"]
        starts = list(drafts.values()) or [{}]
        built += build_all(page, kind, game, starts + [altered(rng.choice(starts), choices, rng) for _ in range(60)])
    requires = f"{game}, rust-belt" if game == "mecha-hack" else game
    assert assert_same_as_compiler(built, lambda files: project(files, requires=requires))


@pytest.fixture
def in_kitchen(project):
    pack = {"content/demo/pack.yaml": "name: Demo\nlicense: CC0-1.0\nrequires: [kitchen]\n"}
    return lambda files: project(KITCHEN | pack | files)


def test_the_rest_of_the_schema_language(kitchen, visit, in_kitchen):
    page = visit((kitchen / "kitchen/dish/builder_.html").as_uri())
    drafts, choices = page.evaluate(DRAFTS, ["kitchen/dish", "kitchen"])
    stew, rng = drafts["kitchen/dish/stew"] | {"code": "AB", "constructor": "Ann"}, random.Random(1)
    odd = [stew | {"serves": "3", "code": "XX"}, stew | {"constructor": "Annabel"}, stew | {"portion": "0"}]
    built = build_all(page, "kitchen/dish", "kitchen", [stew, *odd, *(altered(stew, choices, rng) for _ in range(150))])
    assert built[0]["fields"]["heat"] == 5
    codes = assert_same_as_compiler(built, in_kitchen)
    assert codes.keys() >= {"bad-value", "missing-field", "formula-failed", "not-a-choice", "missing-rating", "too-hot"}


def test_yaml_holds_whatever_text_is_typed(kitchen, visit, in_kitchen):
    pieces = [
        *"a1 :#-'\"\\[]{},&*!|>%@`?~\n\n\t\0\x85\u2028\ufeff😀é",
        "no",
        "null",
        "1,000",
        ": ",
        " #",
        "---",
        "  ",
        "(",
    ]
    pieces += ["[[", "]]", "[[Pepper]]", "[[Nowhere]]", "![[Stew]]", "![a](b.png)", "\n\n|a|\n|-|\n|b|c|\n", "```"]
    pieces += ["\nserves: 2\n", "\n- name: b\n"]
    rng = random.Random(1)
    texts = [*pieces, *("".join(rng.choices(pieces, k=rng.randint(2, 8))) for _ in range(300))]
    drafts = [
        {"name": f"{text}.{n}", "serves": "1", "text": text, "sides": [text], "scores": {f"{text}k": "1"}}
        | {"spices": [{"name": f"{text}s", "text": text}]}
        for n, text in enumerate(texts)
    ]
    page = visit((kitchen / "kitchen/dish/builder_.html").as_uri())
    built = page.evaluate(BUILT, ["kitchen/dish", "kitchen", [*drafts, {"name": "???", "serves": "1"}]])
    assert not assert_same_as_compiler(built, in_kitchen)
    assert built[texts.index("[[Pepper]]")]["values"]["text"] == "[[Pepper]]"
    assert built[texts.index("[[Nowhere]]")]["values"]["text"] == r"\[\[Nowhere]]"
