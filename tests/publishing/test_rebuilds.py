"""After any series of edits, a cached rebuild and the live preview equal a fresh build, byte for byte."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest

from hardpoint.commands.serve.preview import Preview
from hardpoint.outputs.plan import as_bytes
from hardpoint.pipeline import compile_project, plan_output, start_job
from support import read_entries, read_tree

OUTPUTS = "site,json,foundry,roll20,obsidian,csv"
SCHEMA = """\
title: {title}
x-columns: [size, worth]
x-builder: true
properties:
  size: {{type: integer, default: 1, x-track: true}}
  worth: {{type: integer, x-default: "lookup('Prices', 1, 'Worth') * size + sum(f.size for f in friends)"}}
  friends: {{type: array, items: {{x-ref: beast}}}}
"""


class Author:
    """Keeps a valid game, whose entries lean on earlier ones in every way that they can."""

    def __init__(self, seed, project):
        self.rng, self.project, self.made = random.Random(seed), project, 0
        self.beasts, self.patches, self.price, self.title, self.extra = [], [], 1, "Beast", {}
        for _ in range(230):  # enough for several runs of the site
            self.add()

    def word(self):
        self.made += 1
        return f"Word{self.made}"

    def add(self):
        beast = {
            "name": self.word(),
            "id": self.word().lower(),
            "text": self.word(),
            "chapter": f"Part {len(self.beasts) // 110}",
        }
        if self.beasts and self.rng.random() < 0.4:
            other = self.rng.choice(self.beasts)["id"]
            ways = [{"extends": other}, {"friends": [other]}, {"text": f"See [[{other}]]."}, {"note": f"![[{other}]]"}]
            beast |= self.rng.choice(ways)
        self.beasts.append(beast)

    def leaned_on(self, beast):
        return json.dumps([self.beasts, self.patches]).replace("]]", '"').count(f'{beast["id"]}"') > 1

    def edit(self):
        wanted = self.rng.random() < 0.7
        beast = self.rng.choice([b for b in self.beasts if self.leaned_on(b) == wanted])
        alone = self.rng.choice([b for b in self.beasts if not self.leaned_on(b)])
        target = self.rng.choice(self.beasts[: self.beasts.index(beast)] or [{"id": "prices"}])["id"]
        self.rng.choice(
            [
                lambda: beast.update(text=self.word()),
                lambda: beast.update(text=f"Now [[{target}]]."),
                lambda: beast.update(size=self.rng.randint(2, 99)),
                lambda: beast.update(tags=[self.word()], source=self.word()),
                lambda: beast.update(name=self.word(), aliases=[beast["name"]]),
                lambda: beast.update(chapter=self.word()),
                lambda: beast.update(image="art.svg"),
                lambda: (
                    alone.update(secret=True, id=self.word().lower()) or self.beasts.remove(alone) or self.hide(alone)
                ),
                lambda: self.beasts.remove(alone),
                lambda: self.patches.append(
                    {"target": beast["id"], "why": self.word(), "add": {"tags": [self.word()]}}
                ),
                lambda: self.patches.append({"target": beast["id"], "ban": True}),
                lambda: setattr(self, "price", self.price + 1),
                lambda: setattr(self, "title", self.word()),
                lambda: self.extra.update(
                    {"site_templates/demo/beast.html": f"<p>{self.word()} {{{{ entry.text }}}}</p>"}
                ),
                lambda: self.extra.update({"hardpoint.yaml": f"title: {self.word()}\n"}),
                self.add,
            ]
        )()

    def hide(self, beast):
        self.extra[f"content/demo/{beast['id']}.yaml"] = json.dumps(
            {"beasts": [{"name": beast["name"], "secret": True}]}
        )

    def save(self):
        for path in self.project.root.glob("content/demo/part*.yaml"):
            path.unlink()
        files = {
            f"content/demo/part{n}.yaml": json.dumps({"beasts": self.beasts[n : n + 60]})
            for n in range(0, len(self.beasts), 60)
        }
        prices = {"name": "Prices", "columns": ["Size", "Worth"], "rows": [[1, self.price]]}
        files["content/demo/rest.yaml"] = json.dumps({"tables": [prices], "patches": self.patches})
        files["content/demo/art.svg"] = f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.price}" height="9"/>'
        files["schemas/demo/beast.yaml"] = "x-plural: Beasts\n" + SCHEMA.format(title=self.title)
        self.project.write(files | self.extra)


def fresh(demo, outputs):
    shutil.rmtree(demo.root / "fresh", ignore_errors=True)
    demo.build(outputs, "--no-cache", "--out", "fresh")
    return read_tree(demo.root / "fresh")


def differing(first, second):
    return sorted(name for name in first.keys() | second.keys() if first.get(name) != second.get(name))


@pytest.mark.parametrize("seed", range(int(os.environ.get("REBUILD_SEEDS", 2))))
def test_a_rebuild_equals_a_fresh_build(project, seed):
    demo = project({})
    author = Author(seed, demo)
    for outputs in ["site"] * 12 + [OUTPUTS] * 2:
        author.edit()
        author.save()
        assert differing(read_tree(demo.build(outputs)), fresh(demo, outputs)) == []


def test_what_the_browser_rolls_follows_edits_to_tables(project):
    demo = project({})
    tables = [{"name": f"Table {n}", "roll": "d2", "rows": ["Heads.", "Tails."]} for n in range(230)]
    edits = [
        {},
        {"rows": ["Heads.", {"text": "Go on.", "then": {"table": "Table 0"}}]},
        {"rows": ["Heads.", {"text": "Go on.", "then": {"table": "Table 1"}}]},
        {"roll": "d4", "rows": [{"roll": "1-3", "text": "Heads."}, {"roll": 4, "text": "Edge."}]},
        {"secret": True},
    ]
    for edit in edits:
        tables[-1] |= edit
        demo.write({"content/demo/a.yaml": json.dumps({"tables": tables})})
        assert differing(read_tree(demo.build("site")), fresh(demo, "site")) == []


def test_the_live_preview_equals_a_fresh_one(project):
    demo = project({})
    author, preview = Author(7, demo), Preview(demo.root, gm=False)
    for _ in range(8):
        author.edit()
        author.save()
        preview.rebuild()
        job = start_job(compile_project(demo.root).edition)
        job.live = True
        wanted = {path: as_bytes(make()) for batch in plan_output("site", job).batches for path, make in batch.items()}
        assert differing({path: preview.file(path.removeprefix("site/")) for path in wanted}, wanted) == []


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data.replace(b"e", b"a")])
def test_a_damaged_cache_is_only_a_slower_build(project, monkeypatch, tmp_path, damage):
    monkeypatch.setenv("HARDPOINT_CACHE", str(tmp_path / "cache"))
    demo = project({"content/demo/a.yaml": "rules: [{name: Wait, text: Here.}]\n"})
    before = read_tree(demo.build("site,pdf"))
    cached = [path for path in Path(tmp_path / "cache").rglob("*") if path.is_file()]
    for path in cached:
        path.write_bytes(damage(path.read_bytes()))
    assert cached
    assert differing(read_tree(demo.build("site,pdf")), before) == []


def test_a_rebuild_with_no_change_restores_what_was_done_to_the_output(project):
    demo = project({"content/demo/a.yaml": "rules: [{name: Wait, text: 'Here [[ it is.'}]\n"})
    first = demo.run("build", "--to", "site")
    before = read_tree(demo.root / "build")
    assert "open-link" in first.err
    assert demo.run("build", "--to", "site") == first
    (demo.root / "build/site/index.html").unlink()
    demo.write({"build/site/demo/rule/wait.html": "Spoilt."})
    assert differing(read_tree(demo.build("site")), before) == []


def test_a_change_to_a_hidden_file_that_a_schema_names_is_seen(project):
    demo = project(
        {
            "content/demo/a.yaml": "beasts: [{name: Ant}]\n",
            "schemas/demo/beast.yaml": "properties: {size: {$ref: .parts/size.yaml}}\n",
        }
    )
    for size in (1, 2):
        demo.write({"schemas/demo/.parts/size.yaml": f"{{type: integer, default: {size}}}\n"})
        assert read_entries(demo.build("json"))["demo/beast/ant"]["fields"] == {"size": size}
