"""Marker words sit in every place that a secret can. No byte of the players' edition may hold one."""

import io
import re
import subprocess
import zipfile

import pikepdf
import pytest

from support import Project, read_tree

EVERYTHING = "site,pdf,json,foundry,roll20,obsidian,csv"


def svg(word):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="200" height="40"><text y="20">{word}</text></svg>'


FILES = {
    "content/demo/pack.yaml": "name: Demo\nlicense: CC0-1.0\nchapters: [Zqchapter, Rules]\n",
    "schemas/demo/beast.yaml": """\
title: Beast
x-builder: true
x-columns: [size, worth]
properties:
  size: {type: integer, x-track: true, x-roll: "'Moods'"}
  worth: {type: string, x-default: "lookup('Prices', size, 'Worth')"}
  friends: {type: array, items: {x-ref: beast}}
""",
    "content/demo/zqfile.svg": svg("zqpicture"),
    "content/demo/zqinline.svg": svg("zqsketch"),
    "content/demo/a.yaml": """\
rules:
  - name: Harbour
    text: Gulls and tarbarrels. Beware [[Zqname|the stranger]].
    waive: {secret-link: On purpose.}
    gm: "The mayor is zqgmnote. See [[Zqname]]. ![zqalt](zqinline.svg)"
  - {name: Zqhidden, text: Zqlater}
  - {name: Revealed, secret: true, text: Zqformerly}
beasts:
  - name: Zqname
    id: zqid
    secret: true
    chapter: Zqchapter
    tags: [zqtag]
    aliases: [Zqalias]
    source: Zqsource
    note: Zqnote
    image: zqfile.svg
    text: Zqtext near the [[Harbour]].
    size: 1
    worth: Zqfield
    friends: [Gull, {name: Zqinplace}]
  - {name: Zqvariant, extends: Zqname}
  - {name: Gull, worth: Nothing., friends: [Zqname]}
  - {name: Zqparent, secret: true, worth: A song., gm: Zqinherited}
  - {name: Stray, extends: Zqparent, secret: false}
tables:
  - {name: Prices, secret: true, columns: [Size, Worth], rows: [[1, Zqlookup]]}
  - {name: Moods, secret: true, roll: d2, bands: [Zqband], rows: [Zqrow, {name: Zqrowname, note: Zqrownote}]}
  - {name: Wildlife, roll: d1, rows: [{text: Something stirs., then: {kind: beast}}]}
patches:
  - {target: Zqname, why: Zqwhy, set: {worth: Zqpatched}}
  - {target: Harbour, why: Zqgmwhy, set: {gm: "Zqgmpatch ![](zqinline.svg)"}}
  - {target: Zqhidden, why: Zqhiding, secret: true}
  - {target: Gull, why: Zqparting, remove: {friends: [Zqname]}}
  - {target: Revealed, why: Zqtelling, secret: false, set: {text: Now known.}}
""",
}
MARKER = re.compile(rb"zq[a-z]{2,}", re.IGNORECASE)
MARKERS = {word.lower() for name, text in FILES.items() for word in MARKER.findall(f"{name} {text}".encode())}


def opened(name, data):
    """The file, and all that is packed inside it."""
    yield name.encode()
    yield data
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from opened(member, archive.read(member))
    if name.endswith(".pdf"):
        yield subprocess.run(["pdftotext", "-", "-"], input=data, capture_output=True, check=True).stdout
        with pikepdf.open(io.BytesIO(data)) as pdf:
            for part in pdf.objects:
                yield repr(part).encode()
                if isinstance(part, pikepdf.Stream):
                    yield part.read_bytes(pikepdf.StreamDecodeLevel.all)


def markers_in(out):
    found = {}
    for name, data in read_tree(out).items():
        for part in opened(name, data):
            words = part.lower()
            found |= {marker: name for marker in MARKERS if marker in words}
    return found


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    demo = Project(tmp_path_factory.mktemp("secrets"), FILES)
    demo.build(EVERYTHING, "--gm")
    return demo


def test_the_gms_edition_has_the_markers(demo):

    assert MARKERS - markers_in(demo.root / "build-gm").keys() == set()


@pytest.mark.parametrize("options", [(), ("--only", "demo")])
def test_the_players_edition_has_none_though_the_caches_are_full(demo, options):
    out = demo.build(EVERYTHING, *options)
    assert markers_in(out) == {}
    assert b"tarbarrels" in (out / "site/demo/rule/harbour.html").read_bytes()


def test_an_entry_that_turns_secret_leaves_an_output_that_had_it(project):
    demo = project({"content/demo/a.yaml": "rules: [{name: Open}, {name: Zqname, text: Zqtext}]\n"})
    assert markers_in(demo.build(EVERYTHING))
    demo.write({"content/demo/a.yaml": "rules: [{name: Open}, {name: Zqname, text: Zqtext, secret: true}]\n"})
    assert markers_in(demo.build(EVERYTHING)) == {}
