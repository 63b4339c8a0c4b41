"""What a book holds and how it looks: homebrew, secrets, themes and words."""

import re
import subprocess

from support import REPO

GAME = {
    "content/base/pack.yaml": "name: Base Game\nlicense: CC0-1.0\n",
    "content/base/a.yaml": "rules:\n  - {name: Cover, text: Duck down., gm: whisper}\n  - {name: Sprint, text: Run.}\n",
    "content/club/pack.yaml": "name: Club Rules\nrequires: [base]\nlicense: CC0-1.0\n",
    "content/club/a.yaml": """\
rules:
  - {name: Smoke, text: "Counts as [[Cover]]."}
  - {name: Ambush, secret: true, text: hush}
patches:
  - {target: Cover, why: Too strong., set: {text: Crouch.}}
  - {target: Sprint, ban: true}
""",
}


def test_homebrew_house_rules_and_notes_are_marked(project, read):
    club = project(GAME)
    gm = read(club.build("pdf", "--gm") / "pdf/base.pdf")
    for mark in ("Smoke Homebrew: Club Rules", "GM note whisper", "GM only hush", "Sprint Out of play"):
        assert mark in gm.text
    assert "GM only" in gm.pages[1]
    players = read(club.build("pdf") / "pdf/base.pdf")
    assert not re.search("whisper|hush|Ambush|GM", players.text)
    assert not [anchor for anchor in players.anchors if "ambush" in anchor]
    rule = f"Cover (p. {players.anchors['base/rule/cover']}) House rule: Club Rules"
    assert re.search(re.escape(rule) + ".*Duck down. → Crouch. Why: Too strong.", players.section("house-rules"))


def test_only_gives_a_supplement_with_its_patches(handbook):
    book = handbook(GAME, "--only", "club")
    assert book.path.name == "club.pdf"
    assert "A supplement for Base Game Club Rules" in book.pages[1]
    assert "Counts as Cover." in book.text
    assert "Why: Too strong." in book.section("house-rules")
    assert "Run." not in book.text


def test_the_theme_and_the_words_are_the_projects(handbook):
    book = handbook(
        {
            "hardpoint.yaml": 'paper: letter\ntheme:\n  accent: "#0000ff"\n  logo: art/my logo.svg\n'
            "  fonts: {body: [own.woff2]}\n",
            "site_templates/own.woff2": (REPO / "site_templates/_fonts/chakra-petch-medium.woff2").read_bytes(),
            "site_templates/art/my logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">'
            '<text y="20">emblem</text></svg>',
            "site_templates/_words/xx.yaml": 'Contents: Inhalt\n"(p. {page})": "(S. {page})"\n',
            "site_templates/_handbook/custom.css": '.entry-name::after { content: "!" }',
            "content/demo/pack.yaml": "name: Demo\nlanguage: xx\nlicense: CC0-1.0\n",
            "content/demo/a.yaml": 'rules:\n  - {name: One, text: "[[Two]]"}\n  - {name: Two}\n',
        }
    )
    assert list(book.pdf.pages[0].MediaBox) == [0, 0, 612, 792]
    assert "emblem" in book.pages[1]
    assert "Inhalt" in book.pages[2]
    assert "One! Two (S. 3)" in book.pages[3]
    assert b"0 0 1 rg" in book.pdf.pages[2].Contents.read_bytes()
    assert "hardpoint-body-1" in subprocess.run(["pdffonts", book.path], capture_output=True, text=True).stdout


def test_a_line_that_is_just_full_is_not_broken_after_its_first_word(handbook):
    lines = (f"Start {'m' * 24} {'i' * count} [[Other]]" for count in range(1, 24))
    text = "\\n\\n".join(lines)
    book = handbook({"content/demo/a.yaml": f'rules:\n  - {{name: One, text: "{text}"}}\n  - {{name: Other}}\n'})
    starts, seconds = book.find("Start"), book.find("m" * 24)
    assert len(starts) == 23
    assert sorted(round(word.top) for _, word in starts) == sorted(round(word.top) for _, word in seconds)
