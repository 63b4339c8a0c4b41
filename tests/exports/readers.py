"""Reads each export by the rules of the tool that takes it, with none of the compiler's code."""

import csv
import html
import json
import re
import struct
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from ruamel.yaml import YAML

JOINER = "\u2060"
CHILDREN = {"actors": "items", "tables": "results", "journal": "pages"}
FOUNDRY_LINK = re.compile(r"@(\w+)\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?")
FOUNDRY_ROLL = re.compile(r"\[\[(/[a-zA-Z]+\s)?(.*?)(\]{2,3})(?:\{([^}]+)\})?")
WIKILINK = re.compile(r"(?<!\\)\[\[([^\]|^\\]+)(?:\^([\w-]+))?(?:\\?\|([^\]]*))?\]\]")
ROLLER = re.compile(r"`dice:(.*?)`")


@cache
def totals(formula):
    """The chance of each total, from every way that the dice can fall."""
    pools = re.findall(r"(\d+)d(\d+)(?:k([hl])(\d+))?", formula)
    arithmetic = re.sub(r"\d+d\d+(k[hl]\d+)?", "{}", formula)
    assert re.fullmatch(r"[-+*(){}\d]+", arithmetic), formula

    def sums(count, sides, end, keep):
        falls = product(range(1, int(sides) + 1), repeat=int(count))
        return [sum(sorted(fall, reverse=end == "h")[: int(keep or count)]) for fall in falls]

    found = Counter(eval(arithmetic.format(*values)) for values in product(*(sums(*pool) for pool in pools)))
    return {total: Fraction(ways, found.total()) for total, ways in found.items()}


def together(draws):
    """The chances of several independent draws, each a Counter of tuples."""
    joint = Counter({(): Fraction(1)})
    for draw in draws:
        joint, before = Counter(), joint
        for (first, a), (second, b) in product(before.items(), draw.items()):
            joint[first + second] += a * b
    return joint


def text_nodes(markup):
    return [html.unescape(node) for node in re.split(r"<[^>]*>", markup)]


def read_log(path):
    """The keys and values in a LevelDB log. It does not look at checksums, which LevelDB itself does."""
    data, payloads = path.read_bytes(), []
    for block in (data[start : start + 32768] for start in range(0, len(data), 32768)):
        while len(block) >= 7:
            length, type_ = struct.unpack("<HB", block[4:7])
            payloads.append((b"" if type_ in (1, 2) else payloads.pop()) + block[7 : 7 + length])
            block = block[7 + length :]
    records = {}
    for payload in payloads:
        at = 12
        while at < len(payload):
            key, at = _sized(payload, at + 1)
            value, at = _sized(payload, at)
            assert key.decode() not in records
            records[key.decode()] = json.loads(value)
    return records


def _sized(data, at):
    size = shift = 0
    while True:
        size, shift, at = size | (data[at] & 127) << shift, shift + 7, at + 1
        if data[at - 1] < 128:
            return data[at : at + size], at + size


class Foundry:
    def __init__(self, folder):
        self.folder, self.manifest = folder, json.loads((folder / "module.json").read_bytes())
        self.packs = {pack["name"]: pack for pack in self.manifest["packs"]}
        self.records = {name: read_log(folder / pack["path"] / "000003.log") for name, pack in self.packs.items()}
        self.documents = {}
        for name, records in self.records.items():
            for key, value in records.items():
                collection, id_ = key[1:].split("!")
                if "." not in collection and collection != "folders":
                    if field := CHILDREN.get(collection):
                        value = value | {field: [records[f"!{collection}.{field}!{id_}.{c}"] for c in value[field]]}
                    self.documents[f"Compendium.{self.manifest['id']}.{name}.{self.packs[name]['type']}.{id_}"] = value

    def named(self, pack):
        return {value["name"]: value for uuid, value in self.documents.items() if uuid.split(".")[2] == pack}

    def page(self, name, pack="journal"):
        return self.named(pack)[name]["pages"][0]["text"]["content"]

    def draw(self, table, recursive=True, depth=0):
        """The chance of each series of results."""
        assert depth <= 5
        found = Counter()
        for total, chance in totals(table["formula"]).items():
            hits = [result for result in table["results"] if result["range"][0] <= total <= result["range"][1]]
            assert hits, "a gap is rolled again, which changes the odds"
            draws = (
                self.draw(self.documents[hit["documentUuid"]], recursive, depth + 1)
                if hit["type"] == "document"
                else Counter({(self._words(hit),): 1})
                for hit in hits
                if recursive or hit["type"] == "text" or hits[0]["type"] == "document"
            )
            found.update({texts: chance * inner for texts, inner in together(draws).items()})
        return found

    def _words(self, result):
        words = FOUNDRY_LINK.sub(r"\3", "".join(text_nodes(result["description"])))
        return f"{result['name']} {words}".strip()


def roll20_tables(path):
    """Each table's weights by text, split as TableExport splits its commands."""
    tables, shown = {}, {}
    for line in path.read_text("utf-8").splitlines():
        command, name, *rest = re.split(r"\s+--", line)
        assert line.count("--") == len(rest) + 1, "the Enhancement Suite splits at every --"
        if command == "!import-table":
            assert name not in tables
            tables[name], [shown[name]] = {}, rest
        else:
            text, weight, avatar = rest
            assert (command, avatar) == ("!import-table-item", "")
            assert text not in tables[name] and int(weight) > 0
            tables[name][text] = int(weight)
    return tables, shown


def roll20_files(folder):
    """Characters and handouts by name."""
    files = (json.loads(path.read_bytes()) for path in folder.glob("*/*.json"))
    return {file[file["type"]]["name"]: file[file["type"]] | {"type": file["type"]} for file in files}


class Vault:
    def __init__(self, folder):
        self.folder = folder
        self.notes = {p.relative_to(folder).as_posix()[:-3]: p.read_text("utf-8") for p in folder.rglob("*.md")}

    def properties(self, path):
        return YAML(typ="safe").load(self.notes[path].split("---\n")[1])

    def statblock(self, path):
        found = re.search(r"^```statblock\n(.+?)^```", self.notes[path], re.MULTILINE | re.DOTALL)
        return found and YAML(typ="safe").load(found[1])

    def draw(self, path, block="roll", recursive=True):
        lines = re.search(rf"((?:^\|.*\n)+)\n\^{block}$", self.notes[path], re.MULTILINE)[1].splitlines()
        head, _, *rows = ([c.strip() for c in re.split(r"(?<!\\)\|", line) if c.strip()] for line in lines)
        spans = [(*re.search(r"(\d+)(?:[^\d]+?(\d+))?", span).groups(), cell) for span, cell in rows]
        found = Counter()
        for total, chance in totals(head[0].removeprefix("dice: ")).items():
            [cell] = (cell for low, high, cell in spans if int(low) <= total <= int(high or low))
            words = WIKILINK.sub(r"\3", re.sub(r"(\*[^*]+:\* )?`dice:.*?`", "", cell)).strip()
            draws = [Counter({(words,): 1})] if words else []
            draws += [self._nested(call, recursive) for call in ROLLER.findall(cell) if recursive or not words]
            found.update({texts: chance * inner for texts, inner in together(draws).items()})
        return found

    def _nested(self, call, recursive):
        link, found = WIKILINK.search(call), Counter()
        for times, chance in totals(call[: link.start()].strip() or "1").items():
            draws = together([self.draw(link[1], link[2], recursive)] * times)
            found.update({texts: chance * inner for texts, inner in draws.items()})
        return found


def read_sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))
