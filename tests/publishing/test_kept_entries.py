"""An entry that comes from the last run, or from another process, is the one that a plain pass would give."""

import dataclasses
import json
import os

import pytest

from hardpoint.cache import Cache
from hardpoint.diagnostics import Where
from hardpoint.load.memory import Memory
from hardpoint.model import Entry, Field, Kind, Pack
from hardpoint.pipeline import compile_project
from hardpoint.resolve import attempt, build
from support import REPO

SCHEMA = """\
x-plural: Beasts
properties:
  size: {type: integer, default: 1}
  code: {type: [integer, string]}
  friend: {x-ref: beast}
  worth: {type: integer, x-default: "size * lookup('Prices', 1, 'Worth') + (friend.worth or 0)"}
x-checks: [{id: dear, level: warning, assert: worth < 50, message: Too dear.}]
"""
FILES = {
    "schemas/demo/beast.yaml": SCHEMA,
    "content/demo/a.yaml": "beasts: [{name: Ant, size: 2, text: 'Fears the [[Owl]].'}]\n",
    "content/demo/b.yaml": "beasts: [{name: Bat, friend: Ant, code: '7'}]\n",
    "content/demo/c.yaml": "beasts: [{name: Cat, extends: Bat, aliases: [Tom]}]\n",
    "content/demo/d.yaml": "beasts: [{name: Dog, worth: 3}]\nrules: [{name: Hunt, text: 'Ask [[Tom]].'}]\n",
    "content/demo/o.yaml": "beasts: [{name: Owl, worth: 99}]\n",
    "content/demo/p.yaml": "tables: [{name: Prices, columns: [Size, Worth], rows: [[1, 3]]}]\n",
}


def plain(value):
    if isinstance(value, Entry):
        return {part.name: plain(getattr(value, part.name)) for part in dataclasses.fields(value)}
    if isinstance(value, Pack | Kind | Field):
        return value.name
    if isinstance(value, Where):
        return value.source.name, value.trail
    if isinstance(value, dict):
        return [(key, plain(part)) for key, part in value.items()]
    return type(value), [*map(plain, value)] if isinstance(value, list | tuple) else value


def compiled(root, cached):
    edition, problems = compile_project(root, gm=True, memory=Memory(Cache(enabled=cached)))
    return plain(edition.entries), problems


def in_one_pass(root):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "_WORTH_SHARING", 10**9)
        return compiled(root, cached=False)


@pytest.fixture
def finished(monkeypatch):
    """The names of the entries that this process has finished."""
    names, really_finish = set(), attempt.finish
    monkeypatch.setattr(attempt, "finish", lambda scope: names.add(scope.state.draft.name) or really_finish(scope))
    return names


def test_the_bundled_games_come_back_whole(monkeypatch, tmp_path, finished):
    monkeypatch.setenv("HARDPOINT_CACHE", str(tmp_path))
    wanted = in_one_pass(REPO)
    assert compiled(REPO, cached=True) == wanted
    finished.clear()
    assert compiled(REPO, cached=True) == wanted
    assert len(finished) < 20


@pytest.mark.parametrize(
    ("file", "old", "new", "again"),
    [
        ("content/demo/a.yaml", "size: 2", "size: 4", "Ant Bat Cat"),
        ("content/demo/a.yaml", "size: 2", "size: 40", "Ant Bat Cat"),
        ("content/demo/b.yaml", "'7'", "7", "Bat Cat"),
        ("content/demo/p.yaml", "[1, 3]", "[1, 4]", "Prices Ant Bat Cat"),
        ("content/demo/d.yaml", "Ask", "[[ Ask", "Dog Hunt"),
        ("content/demo/a.yaml", "size: 2", "friend: Cat", None),
        ("content/demo/a.yaml", "size: 2", "size: big", None),
        ("content/demo/c.yaml", "Tom", "Felix", None),
        ("content/demo/d.yaml", "rules:", "patches: [{target: Ant, set: {size: 5}}]\nrules:", None),
        ("schemas/demo/beast.yaml", "default: 1", "default: 2", None),
    ],
)
def test_an_edit_reaches_all_that_depends_on_it(project, finished, file, old, new, again):
    """Owl draws a warning, so it is finished every time. With None, so is every entry."""
    demo = project(FILES)
    before = compiled(demo.root, cached=True)
    demo.write({file: FILES[file].replace(old, new)})
    finished.clear()
    after = compiled(demo.root, cached=True)
    assert finished == {"Owl", *(again or "Ant Bat Cat Dog Hunt Prices").split()}
    assert before != after == in_one_pass(demo.root) == compiled(demo.root, cached=True)


@pytest.mark.parametrize("last", [{}, {"friend": "Beast 0"}, {"size": 60}, {"text": "[[Nobody]]"}, {"text": "[[ so"}])
def test_sharing_the_work_changes_no_entry_and_no_message(project, last):
    beasts = [{"name": f"Beast {n}", "size": 0, "friend": f"Beast {n + 100}"} for n in range(300)]
    beasts += [{"name": f"Beast {n}", "size": 0} | (last if n == 300 else {}) for n in range(300, 400)]
    demo = project(FILES | {"content/demo/many.yaml": json.dumps({"beasts": beasts}, indent=1)})
    assert compiled(demo.root, cached=False) == in_one_pass(demo.root)


@pytest.mark.parametrize("renamed", "abcdpq")
def test_a_renamed_file_is_followed(project, renamed):
    demo = project(FILES | {"content/demo/q.yaml": "patches: [{target: Bat, set: {size: 5}}]\n"})
    compiled(demo.root, cached=True)
    (demo.root / f"content/demo/{renamed}.yaml").rename(demo.root / f"content/demo/{renamed}2.yaml")
    assert compiled(demo.root, cached=True) == in_one_pass(demo.root)


def test_a_file_whose_name_is_not_text_is_only_not_kept(project):
    demo = project(FILES | {os.fsdecode(b"content/demo/caf\xe9.yaml"): "rules: [{name: Rest, text: '[[Ant]]'}]\n"})
    assert compiled(demo.root, cached=True) == compiled(demo.root, cached=True) == in_one_pass(demo.root)
