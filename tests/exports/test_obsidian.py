import json
import re

import pytest
from markdown_it import MarkdownIt

from exports.readers import JOINER, WIKILINK, Vault, text_nodes
from exports.sample import TRAPS
from hardpoint.outputs.obsidian.markdown import Converter
from hardpoint.present import markdown
from support import read_entries

OBSIDIAN = MarkdownIt("commonmark", {"xhtmlOut": False}).enable(["table", "strikethrough"])


@pytest.fixture(scope="module")
def vault(players):
    return Vault(players / "obsidian")


def test_every_link_resolves(games, vault, gm):
    links = 0
    for one in (Vault(games / "obsidian"), vault, Vault(gm / "obsidian")):
        for note in one.notes.values():
            assert "{rating}" not in note and not re.search(r"</?(span|div|p|a)\b", note)
            for path, block, _ in WIKILINK.findall(re.sub(r"`(?!dice: )[^`\n]*`", "", note)):
                assert path in one.notes or (one.folder / path).is_file()
                assert not block or f"\n^{block}\n" in one.notes[path]
                links += 1
    assert links > 1000


def test_every_entry_has_a_note_with_readable_properties(games):
    vault = Vault(games / "obsidian")
    notes = [vault.properties(path) for path in vault.notes if path.count("/") == 2]
    assert len(notes) == len(read_entries(games))
    assert all(note["kind"] and note["pack"] and note["license"] for note in notes)


def test_properties_and_stat_block(vault):
    assert vault.properties("Demo/Ships/Gull") == {
        "kind": "Ship",
        "hull": 5,
        "crew": 10,
        "layout": "narrow",
        "perks": ["[[Demo/Perks/Sturdy|Sturdy 2]]", "[[Demo/Perks/Swift|Swift]]"],
        "pack": "Demo",
        "authors": ["A. Writer"],
        "license": "CC-BY-4.0",
        "statblock": "inline",
    }
    block = vault.statblock("Demo/Ships/Gull")
    assert (block["layout"], block["layout_"], block["hull"]) == ("Ship (demo)", "narrow", 5)
    assert block["perks"][0] == {"name": "[[Demo/Perks/Sturdy|Sturdy]] 2", "desc": "Ignores 2 damage."}
    assert block["guns"] == [
        {"name": "Swivel", "desc": "*Damage* d66 · *Ready* 5-6"},
        {"name": f"Swivel{JOINER}", "desc": "*Damage* 4d6kh3"},
    ]
    assert "> [!note] House rule: Demo\n> - **Hull** ~~4~~ → 5" in vault.notes["Demo/Ships/Gull"]
    wreck = vault.properties("Demo/Ships/Wreck")
    assert wreck["out-of-play"] is True and "statblock" not in wreck


def test_each_stat_block_has_a_layout_that_shows_all_of_it(games):
    vault = Vault(games / "obsidian")
    layouts = {
        layout["name"]: layout for layout in (json.loads(p.read_bytes()) for p in games.glob("obsidian/*/*/*.json"))
    }
    blocks = list(filter(None, map(vault.statblock, vault.notes)))
    assert len(blocks) > 50
    for block in blocks:
        parts = {part["properties"][0]: part["type"] for part in layouts[block.pop("layout")]["blocks"]}
        assert all((parts[key] == "traits") == isinstance(value, list) for key, value in block.items())
    assert not re.search("callback|javascript", str(layouts), re.IGNORECASE)


def test_names_that_no_file_can_have(vault):
    rules = {path.split("/")[-1] for path in vault.notes if "/Rules/" in path}
    assert rules == {"Щит", "Aux_", "con_.txt", "Fore Aft 50 old", "Laser", "LASER - rule", "About"}
    assert vault.properties("Demo/Rules/Fore Aft 50 old")["aliases"] == ["Fore/Aft: 50% (old)?"]
    assert "[[Demo/Rules/Aux_|see {this}]]" in vault.notes["Demo/Rules/Fore Aft 50 old"]


def test_text_stays_text(vault):
    path = "Demo/Ships/Trap 1d6 i"
    body = vault.notes[path].split("---\n")[2].partition("```statblock")[0]
    for text in (body, vault.statblock(path)["guns"][0]["desc"]):
        shown = OBSIDIAN.render(text)
        assert [trap for trap in TRAPS if trap not in "".join(text_nodes(shown))] == []
        assert "<b>" not in shown and "<code>dice:" not in shown
        unescaped = re.sub(r"\\.|`[^`]*`|&#\d+;", "·", text)
        assert not re.search(r"\[\[|#\w|==|%%|\$|://", unescaped)
    assert "[[" not in str(vault.properties(path))
    assert vault.statblock("Demo/Rules/About") is None


def test_the_gms_vault_has_the_secrets_and_is_not_for_publishing(gm):
    vault = Vault(gm / "obsidian")
    assert (
        "> [!warning] GM note\n> XGMNOTE carries a [[Demo/Perks/Moonsail|Moonsail]]." in vault.notes["Demo/Ships/Gull"]
    )
    assert vault.properties("Demo/Ships/Ghost")["secret"] is True
    assert all(vault.properties(path)["publish"] is False for path in vault.notes)


@pytest.mark.parametrize(
    "typed",
    [
        "Plain, with *some* **weight** and ~~none~~.",
        "- one\n- two\n  - nested\n\n3. three\n4. four",
        "> quoted\n>\n> - listed",
        "```\nfirst\n\n\n  second ``\n```",
        "`` a`b `` and `*`",
        "| A | B |\n|---|---|\n| 1 \\| 2 | *x* |",
        "- 2 to hit, 4*rank, 1_000 and a\\\nbreak",
        "1\\. Not a list\n\n\\# Not a heading\n\n\\> Not a quote\n\n\\+ Nor this",
        "[a site](https://example.org/a_b) <i> & &amp;",
        "One\n\n---\n\nTwo",
    ],
)
def test_markdown_means_what_it_meant(typed):
    def shape(html):
        return re.sub(r'\s+|</?div[^>]*>|value="\d+"', "", html)

    html = markdown.render([typed], str)
    assert shape(OBSIDIAN.render(Converter({}.get, str)(html))) == shape(html)


@pytest.mark.parametrize(
    ("inside", "written"),
    [
        ("", ""),
        ("<p>1. One</p>\n<p><em>two</em></p>", "1\\. One<br>*two*"),
        ("<code>a|b</code>", "`a\\|b`"),
        ("<pre><code>a\n\nb\n</code></pre>", "```<br>a<br><br>b<br>```"),
        ("<table><tr><td>a</td></tr></table>", "\\| a \\|<br>\\|---\\|"),
    ],
)
def test_a_cell_stays_on_one_line_and_in_its_column(inside, written):
    html = f"<table><tr><td>{inside}</td><td>next</td></tr></table>"
    assert Converter({}.get, str)(html) == f"| {written} | next |\n|---|---|"
