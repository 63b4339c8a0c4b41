"""Random changes to YAML, of the kinds that typing, pasting and a bad merge make."""

import re

SIGNS = [*"[]{}:,#&*!|>'\"%@`\\-?~=<()/.+_$ \t\n", "\u00a0", "\u200b", "\ufeff", "“", "–", "×", "é", "霧", "😀", "\x0c"]
PIECES = [": ", "- ", ", ", " #", "[[", "]]", "![[", "\n  ", "\n- ", "\n---\n", "<<: ", "&a ", "*a ", "**", "```", "|-"]
VALUES = [
    *[
        "0",
        "-1",
        "1.5",
        "1/3",
        "007",
        "1e99",
        "999999999999999",
        "true",
        "no",
        "null",
        "~",
        "d6",
        "0d0",
        "100d100",
        "d66",
        "4d6kh3",
        "1-3",
        "12+",
        "00",
        "[]",
        "{}",
        "[[]]",
        "''",
    ],
    *[
        "[a]",
        "[1,2]",
        "[[a]]",
        "{a:1}",
        "../x",
        "/x",
        "a.b",
        "name",
        "text",
        "rule",
        "table",
        "array",
        "object",
        "string",
        "integer",
        "markdown",
        "dice",
        "range",
    ],
    *("", "{a: b}", "{name: x}", "{ref: x}", "[{}]", "[{name: x}]", "{rating: 2}", "{1: a}", "[a, [b, {c: d}]]"),
    *('"{x"', '"[[a|b]]"', '"![a](b.png)"', '"#"', '"#/properties"', '"\\ud83d"', "1/0", "entry", "it", "value"),
]
KEYS = [
    *[
        "name",
        "id",
        "text",
        "tags",
        "aliases",
        "secret",
        "gm",
        "extends",
        "set",
        "add",
        "remove",
        "waive",
        "image",
        "chapter",
        "ref",
        "rating",
        "target",
        "ban",
    ],
    *[
        "roll",
        "rows",
        "cells",
        "columns",
        "bands",
        "across",
        "separately",
        "then",
        "table",
        "kind",
        "times",
        "patches",
        "requires",
        "game",
        "format",
    ],
    *[
        "type",
        "properties",
        "items",
        "required",
        "enum",
        "const",
        "default",
        "anyOf",
        "allOf",
        "oneOf",
        "not",
        "if",
        "$ref",
        "pattern",
        "prefixItems",
    ],
    *[
        "additionalProperties",
        "patternProperties",
        "minimum",
        "multipleOf",
        "x-ref",
        "x-where",
        "x-formula",
        "x-default",
        "x-show",
    ],
    *[
        "x-roll",
        "x-checks",
        "x-examples",
        "x-columns",
        "x-shorthand",
        "x-keyed-by",
        "x-plural",
        "each",
        "at",
        "assert",
        "given",
        "expect",
    ],
]
_WORD = re.compile(r"[\w$-]+")
_KEY = re.compile(r"[\w$-]+(?=:)")
_VALUE = re.compile(r"(?<=: )[^\n,{}\[\]]+|(?<=: )\[[^\[\]\n]*\]|(?<=: )\{[^{}\n]*\}")


def _replace(rng, text, pattern, choices):
    places = list(pattern.finditer(text))
    if not places:
        return text
    place = rng.choice(places)
    new = rng.choice(choices) if rng.random() < 0.5 else rng.choice(places)[0]
    return text[: place.start()] + new + text[place.end() :]


def _characters(rng, text):
    start = rng.randrange(len(text) + 1)
    return text[:start] + rng.choice(["", *SIGNS, *PIECES]) + text[start + rng.choice([0, 0, 1, 1, 5]) :]


def _lines(rng, text):
    lines = text.split("\n")
    number = rng.randrange(len(lines))
    line, other = lines[number], rng.choice(lines)
    margin = re.match("[ -]*", line)[0]
    field = f"{' ' * len(margin)}{rng.choice(KEYS)}: {rng.choice([*VALUES, other.partition(': ')[2]])}"
    new = [[], [line, line], [line, other], [" " + line], ["  " + line], [line[2:]], *[[line, field]] * 4]
    lines[number : number + 1] = rng.choice(new)
    return "\n".join(lines)


def _house_rule(rng, text):
    """A patch or a variant of one of the file's entries, made of the file's own words."""
    names, keys = re.findall(r"name: ([\w ]+)", text) or ["x"], [*_KEY.findall(text), *KEYS[:12]]
    path = ".".join(rng.choice(part) for part in (keys, [*names, "1", "2"], keys)[: rng.choice([1, 1, 2, 3])])
    value = rng.choice([rng.choice(VALUES), rng.choice(names), rng.choice(_VALUE.findall(text) or VALUES)])
    change = rng.choice([f"{action}: {{{path}: {value}}}" for action in ("set", "add", "remove")] + ["secret: true"])
    if rng.random() < 0.5:
        return f"{text}\npatches:\n  - {{target: {rng.choice(names)}, why: Because., {change}}}\n"
    return f"{text}\n  - {{name: Variant, extends: {rng.choice(names)}, {change}}}\n"


def mutated(rng, text):
    changes = [
        _characters,
        _lines,
        _house_rule,
        lambda rng, text: _replace(rng, text, _WORD, VALUES),
        lambda rng, text: _replace(rng, text, _KEY, KEYS),
        lambda rng, text: _replace(rng, text, _VALUE, VALUES),
    ]
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        text = rng.choice(changes)(rng, text)
    return text
