import errno
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardpoint.commands.authoring import emit
from hardpoint.load.source import Source
from hardpoint.load.yaml import parse_yaml
from hardpoint.pipeline import compile_project
from support import REPO, read_tree

GAMES = sorted(path.name for path in (REPO / "schemas").iterdir() if not path.name.startswith("_"))


@pytest.mark.parametrize("game", GAMES)
def test_every_bundled_kind_and_a_variant_of_it_pass_the_checks(project, game):
    mine = project({}, requires=game)
    edition = compile_project(mine.root).edition
    parents = {entry.kind.name: entry.ref for entry in edition.entries.values()}
    for kind in edition.packs["demo"].kinds:
        for options in ([f"My {kind}"], [f"Other {kind}", "--from", parents.get(kind, f"My {kind}")]):
            result = mine.run("new", kind, *options)
            assert result.status == 0, result.err
    assert mine.problems() == []
    assert sum(ref.startswith("demo/") for ref in mine.entries()) == 2 * len(edition.packs["demo"].kinds)


STRANGE = {
    "limits": """
required: [low, odd, part, code, long, pair, crew, image_of]
properties:
  low: {type: integer, maximum: -3}
  odd: {type: integer, exclusiveMinimum: 10, multipleOf: 7}
  part: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 0.1}
  code: {type: string, pattern: '^(XR|ZZ)-[A-F]{2}\\d{3,}$'}
  long: {type: string, minLength: 30, maxLength: 31}
  pair: {type: array, prefixItems: [{type: boolean}, {type: string, format: range}], minItems: 2}
  crew: {type: array, minItems: 3, uniqueItems: true, items: {enum: [a, b, "No", 4]}}
  image_of: {required: [w], properties: {w: {type: string, format: dice}}}
""",
    "a reference with nothing to name": """
required: [mate, tags, source]
properties: {mate: {x-ref: rule}}
""",
    "checks that the plainest values fail": """
required: [a, b, size]
properties:
  a: {type: integer, minimum: 1, maximum: 6}
  b: {type: integer, minimum: 1, maximum: 6}
  size: {enum: [small, large]}
  guns: {type: array, items: {type: string}}
x-checks:
  - {id: sum, assert: a + b == 9 and size == 'large'}
  - {id: armed, level: warning, assert: len(guns) >= 2}
""",
    "a worked example": """
required: [a]
properties: {a: {type: integer, examples: [1]}}
x-checks: [{id: exact, assert: a == 987654}]
x-examples: [{given: {a: 987654}}]
""",
    "alternatives": """
properties: {a: {type: integer}, b: {type: integer}, "odd: key": {type: string}}
oneOf: [{required: ["odd: key"]}, {required: [b]}]
""",
}


@pytest.mark.parametrize("schema", STRANGE.values(), ids=STRANGE)
def test_a_strangers_kind(project, schema):
    mine = project({"schemas/demo/thing.yaml": schema})
    result = mine.run("new", "Things", "No: #1, [really]")
    assert result.status == 0, result.err
    assert mine.problems() == []
    assert [entry["name"] for entry in mine.entries().values()] == ["No: #1, [really]"]


def test_a_kind_that_nothing_can_satisfy_is_explained(project):
    mine = project({"schemas/demo/thing.yaml": "properties: {}\nx-checks: [{id: never, assert: 1 > 2}]"})
    before, result = read_tree(mine.root), mine.run("new", "thing", "A")
    assert (result.status, read_tree(mine.root)) == (1, before)
    assert "error[never]" in result.err and "`examples`" in result.err


@pytest.mark.parametrize("options", [(), ("--from", "labor bot")])
def test_each_commented_field_works_when_switched_on(project, options):
    mine = project({}, requires="mecha-hack")
    mine.run("new", "enemy", "Hound", *options)
    path = mine.root / "content/demo/enemies.yaml"
    text, count = re.subn(r"(?m)^    # (?=[a-z_]+:)", "    ", path.read_text())
    path.write_text(text)
    assert count >= 6 and "# Hit dice, the measure" in text
    assert mine.problems() == []


@pytest.mark.parametrize(
    ("head", "tail", "start"),
    [
        ("rules:\n  - name: A\n    text: +2 # why\n", "", "\n  - name: B\n    text: |"),
        ("\ufeffrules:\r\n- name: A\r\n", "\r\n# Next\r\ntables: []\r\n", "\r\n- name: B\r\n  text: |"),
        (
            "Rules:\n    -   name: A\n        text: |\n            x\n            # y",
            "",
            "\n\n    -   name: B\n        t",
        ),
        ("---\n  rules:\n  -\n    name: A\n", "...\n", "\n  - name: B\n"),
        ("rules:\n", "chapter: One\n", "  - name: B\n"),
        ("# Nothing yet\n", "", "\nrules:\n  - name: B\n"),
    ],
)
def test_the_authors_text_stays_and_sets_the_style(project, head, tail, start):
    mine = project({"content/demo/rules.yaml": head + tail})
    path = mine.root / "content/demo/rules.yaml"
    path.chmod(0o640)
    result = mine.run("new", "rule", "B")
    text = path.read_bytes().decode()
    assert text.startswith(head + start) and text.endswith(tail)
    assert text.count("\r\n") in (0, text.count("\n"))
    assert "name: B" in text.split("\n")[int(result.out.rpartition(":")[2]) - 1]
    assert (mine.problems(), path.stat().st_mode & 0o777) == ([], 0o640)


@pytest.mark.parametrize("text", ["rules: [{name: A}]", "rules:\n  name: A\n", "{rules: []}", "rules:\n  - 'open"])
def test_a_list_that_cannot_go_on_gets_a_file_beside_it(project, text):
    mine = project({"content/demo/rules.yaml": text})
    assert mine.run("new", "rule", "B").out == 'Added the rule "B" at content/demo/rules-2.yaml:2\n'
    assert (mine.root / "content/demo/rules.yaml").read_text() == text


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (("rule", "cover"), 1, '"Cover" is already at content/demo/a.yaml:2'),
        (("table", "Cover"), 1, "error[ambiguous-ref]"),
        (("rul", "B"), 2, 'did you mean "rule"?'),
        (("rule", "B", "--from", "Covr"), 2, 'did you mean "Cover"?'),
        (("rule", "B", "--pack", "mecha-hack"), 2, "no pack"),
        (("rule", "???"), 2, "needs a letter or a digit"),
    ],
)
def test_refusals_change_nothing(project, arguments, status, said):
    mine = project({"content/demo/a.yaml": "rules:\n  - {name: Cover, text: 'See [[Cover]].'}\n"})
    before, result = read_tree(mine.root), mine.run("new", *arguments)
    assert (result.status, read_tree(mine.root)) == (status, before)
    assert said in result.err


def test_it_mends_a_link_that_was_waiting_for_it(project):
    mine = project({"content/demo/a.yaml": "rules:\n  - {name: A, text: 'See [[B]].'}\n"})
    assert mine.run("new", "rule", "B").status == 0
    assert mine.problems() == []


def test_the_pack_is_the_one_that_has_the_kind(project):
    mine = project({"content/a/pack.yaml": "name: A", "content/b/pack.yaml": "name: B\nrequires: dsdn"})
    assert "content/b/programs.yaml" in mine.run("new", "program", "P").out
    assert "--pack: a or b" in mine.run("new", "rule", "R").err
    assert "content/a/rules.yaml" in mine.run("new", "rule", "R", "--pack", "a").out


def test_a_variant_keeps_its_parents_waiver(project):
    text = "tables:\n  - {name: A, roll: d2, rows: [x, y, z], waive: {unreachable-row: With a bonus.}}\n"
    mine = project({"content/demo/a.yaml": text})
    assert mine.run("new", "table", "B", "--from", "A").status == 0
    assert mine.problems() == []


TEXT = st.text(st.sampled_from("a1 \n\t-:#,[]{}'\"\\|>&*!?%@`.é\u00a0"), min_size=1, max_size=8)


@given(TEXT, TEXT, st.sampled_from([0, 2, 4]))
def test_any_text_reads_back_as_written(first, second, step):
    values = {"a": first, "b": [first, second], "c": [{"d": second, "e": first * 20}], "f": {"g": second}}
    text = "\n".join(emit.mapping_lines(values, step)) + "\n"
    document = parse_yaml(Source("a", REPO, text))
    assert (document.tree, document.problems) == (values, [])


def test_an_entry_joins_the_chapter_in_which_the_game_keeps_its_kind(project):
    mine = project({}, requires="mecha-hack")
    for kind in ("consumable", "rule"):
        assert mine.run("new", kind, "Fizz").status == 0
    entries = mine.entries()
    assert [entries[f"demo/{kind}/fizz"]["chapter"] for kind in ("consumable", "rule")] == ["Equipment", "Rules"]
    assert "# chapter: Rules" in (mine.root / "content/demo/rules.yaml").read_text()


def test_a_full_disk_names_the_file_and_leaves_it_whole(project, monkeypatch):
    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    demo = project({"content/demo/rules.yaml": "rules:\n  - name: Wait\n"})
    before = read_tree(demo.root)
    monkeypatch.setattr(os, "replace", no_space)
    result = demo.run("new", "rule", "Rest")
    assert (result.status, "rules.yaml: No space left on device" in result.err) == (1, True)
    assert read_tree(demo.root) == before
