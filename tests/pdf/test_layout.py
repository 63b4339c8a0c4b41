"""One awkward game, printed once."""

import random
import re
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

SCHEMA = """\
title: Beast
x-plural: Beasts
properties:
  level: {type: integer}
  moves: {type: array, items: {type: object, properties: {name: {type: string}, text: {type: string}}}}
"""
PACK = "name: Wild Things\nauthors: [A. Keeper, B. Keeper]\nlicense: CC0-1.0\nlanguage: en-GB\n"
BEASTS = 16


def prose(count, seed=0):
    return " ".join(random.Random(seed).choices(["a", "the", "claw", "river", "under", "mountain", "slowly"], k=count))


def picture(width, height, form="PNG"):
    file = BytesIO()
    Image.new("RGB", (width, height), "teal").save(file, form)
    return file.getvalue()


def beast(number):
    words = prose(random.Random(number).choice([30, 60, 120, 330]), number)
    return f"  - {{name: Beast{number}, level: 1, text: start{number} {words} end{number}}}\n"


def awkward(paper):
    moves = "".join(f"      - {{name: move{n}, text: {prose(14, n)}}}\n" for n in range(45))
    rows = "".join(f"      - row{n} {prose(14, n)} over{n}\n" for n in range(1, 101))

    def grid(name, count, word):
        cells = "".join(f"      - [{', '.join(f'{word}{r}x{c}' for c in range(count))}]\n" for r in range(3))
        return f"  - name: {name}\n    columns: [{', '.join(f'Head{c}' for c in range(count))}]\n    rows:\n{cells}"

    return {
        "hardpoint.yaml": f"paper: {paper}\n",
        "content/wild/pack.yaml": PACK,
        "schemas/wild/beast.yaml": SCHEMA,
        "content/wild/tall.png": picture(300, 3000),
        "content/wild/wide.jpg": picture(3000, 600, "JPEG"),
        "content/wild/1.yaml": f"""\
chapter: Basics
rules:
  - name: Hunting
    aliases: [Stalking]
    text: |
      First [[Beast3]] then [[Beast3]] again, [[Hunting]] and [[Weapons]] after. See [more](https://example.org/a).
      Mind [[Giant]]'s reach.

      3. third
      4. fourth
  - {{name: Tall, image: tall.png, text: "Below it, Щит → ★ ≤ λ."}}
  - {{name: Wide, image: wide.jpg, text: "![again](wide.jpg) {"unbroken" * 20}"}}
""",
        "content/wild/2.yaml": "beasts:\n"
        + "".join(beast(number) for number in range(BEASTS))
        + f"  - name: Giant\n    level: 9\n    moves:\n{moves}",
        "content/wild/3.yaml": f"tables:\n{grid('Weapons', 10, 'cell')}{grid('Ledger', 18, 'amount')}"
        f"  - name: Omens\n    roll: d100\n    rows:\n{rows}"
        f"  - name: Saga\n    roll: d2\n    rows: [once {prose(900)} finis, Short]\n",
    }


@pytest.fixture(scope="module", params=["a4", "a5"])
def book(request, handbook):
    return handbook(awkward(request.param))


def test_every_page_number_is_right(book):
    wrong, compared = book.wrong_numbers()
    assert not wrong
    assert compared > 2 * BEASTS
    for number in range(BEASTS):
        assert [page for page, _ in book.find(f"start{number}")] == [book.anchors[f"wild/beast/beast{number}"]]
    for number in range(2, len(book.pages) + 1):
        assert book.pages[number].endswith(f"Wild Things {number}" if number % 2 else f"{number} Wild Things")


def test_references_are_in_reading_order_and_given_once(book):
    beast, weapons = book.anchors["wild/beast/beast3"], book.anchors["wild/table/weapons"]
    assert f"First Beast3 (p. {beast}) then Beast3 again, Hunting and Weapons (p. {weapons}) after." in book.text
    assert "3. third 4. fourth" in book.text


def test_a_short_number_leaves_no_gap(book):
    page, then = book.find("then")[0]
    line = [word for word in book.words[page] if abs(word.top - then.top) < 4 and word.left < then.left]
    number = max(line, key=lambda word: word.left)
    assert number.text == f"{book.anchors['wild/beast/beast3']})"
    assert 1 < then.left - number.right < 3


def test_links_can_be_clicked(book):
    links = {(target, words) for _, target, words in book.links()}
    assert {("wild/beast/beast3", "Beast3"), ("https://example.org/a", "more.")} <= links


def test_a_stat_block_stays_in_one_column(book):
    for number in range(BEASTS):
        [(first, start)], [(last, end)] = book.find(f"start{number}"), book.find(f"end{number}")
        assert first == last
        assert end.top - start.top > 0
        assert -1 < end.left - start.left < float(book.pdf.pages[0].MediaBox[2]) * 0.4


def test_a_giant_stat_block_comes_out_whole(book):
    assert re.findall(r"move(\d+)", book.text) == [str(number) for number in range(45)]


def test_a_long_table_comes_out_whole_and_repeats_its_header(book):
    rows = [f"{word}{number}" for number in range(1, 101) for word in ("row", "over")]
    assert re.findall(r"\b(?:row|over)\d+", book.text) == rows * 2
    starts = [book.find(f"row{number}")[0] for number in range(1, 101)]
    tops = [(page, word) for (_, above), (page, word) in pairwise(starts) if word.top < above.top]
    assert len(tops) >= 2
    for page, word in tops:
        assert any(w.text == "Result" and abs(w.left - word.left) < 2 and w.top < word.top for w in book.words[page])


def test_a_row_taller_than_a_column_comes_out_whole(book):
    saga = re.search(r"once (.*?) finis", book.text)[1].split()
    assert [word for word in saga if word in prose(900).split()] == prose(900).split()


def test_no_heading_ends_a_column(book):
    for heading, below in (("Giant", "Level"), ("Moves", "move0"), ("Omens", "row1"), ("Saga", "once")):
        page, word = next(found for found in book.find(heading) if found[0] >= book.first_chapter)
        assert any(
            w.text == below and 0 < w.top - word.top < 60 and abs(w.left - word.left) < 60 for w in book.words[page]
        )


def test_wide_tables_span_the_page_and_nothing_leaves_it(book):
    for word, count in (("cell", 10), ("amount", 18)):
        cells = "".join(f"{word}{row}x{column}" for row in range(3) for column in range(count))
        assert book.text.replace(" ", "").count(cells) == 2
    assert book.find("cell0x9")[0][1].left > float(book.pdf.pages[0].MediaBox[2]) * 0.75
    assert "unbroken" * 20 in book.text.replace(" ", "")
    assert not book.outside_margins()


def test_no_page_inside_a_chapter_is_half_empty(book):
    width, height = (float(length) for length in list(book.pdf.pages[0].MediaBox)[2:])
    inside = range(book.anchors["chapter:beasts"], book.anchors["chapter:tables"] - 1)
    assert len(inside) >= 2
    for page in inside:
        words = [word for word in book.words[page] if word.bottom < height - 45]
        for column in ([w for w in words if w.left < width * 0.45], [w for w in words if w.left > width * 0.55]):
            assert max(word.bottom for word in column) > height / 2


def test_a_picture_is_stored_once_at_a_size_for_print(book):
    images = [item for item in book.pdf.objects if item._type_name == "stream" and item.get("/Subtype") == "/Image"]
    assert sorted((int(image.Width), int(image.Height)) for image in images) == [(200, 2000), (2000, 400)]


def test_other_scripts_and_signs_need_no_installed_font(book):
    assert "Щит → ★ ≤ λ." in book.text
    names = [str(font.BaseFont) for font in book.pdf.pages[0].Resources.Font.values()]
    assert all("+hardpoint-" in name for name in names)


def test_front_and_back_matter(book):
    assert (book.pdf.docinfo.Title, book.pdf.docinfo.Author) == ("Wild Things", "A. Keeper, B. Keeper")
    assert book.pdf.Root.Lang == "en-GB"
    assert "Licence CC0-1.0" in book.pages[2]
    assert f"Stalking (Hunting), {book.anchors['wild/rule/hunting']}" in book.section("index")
    with book.pdf.open_outline() as outline:
        titles = [item.title for item in outline.root]
        assert titles == ["Credits", "Contents", "Basics", "Beasts", "Tables", "Tables for play", "Index"]
        marks = {item.title: book.page_of(item.destination) for item in outline.root[3].children}
    assert marks["Giant"] == book.find("Giant")[1][0]
    assert len(marks) == BEASTS + 1
    assert book.pdf.check_pdf_syntax() == []


def test_a_page_number_follows_a_possessive(book):
    assert f"Mind Giant's (p. {book.anchors['wild/beast/giant']}) reach." in book.text


def test_the_file_needs_no_repair(book):
    assert book.pdf.check_pdf_syntax() == []
