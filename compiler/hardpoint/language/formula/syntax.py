"""Formula text becomes a tree of plain lists. Only what is listed here gets through.

["none"]  ["bool", b]  ["num", "numerator", "denominator"]  ["text", s]  ["name", n]  ["field", value, n]
["index", value, key]  ["slice", value, start, stop, step]  ["list", [items]]  ["dict", [[key, value]]]
["neg", value]  ["not", value]  ["math", operator, left, right]  ["and", [values]]  ["or", [values]]
["compare", first, [[operator, value]]]  ["if", test, then, otherwise]  ["call", function, [arguments]]
["each", value, [[name, list, [conditions]]]]  ["format", [[value, spec]]]  ["message", [[value, spec]]]
"""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

from hardpoint import limits
from hardpoint.language.formula.functions import FUNCTIONS
from hardpoint.language.formula.values import FormulaError
from hardpoint.language.names import did_you_mean, quoted
from hardpoint.language.numbers import FORMAT, exact

Tree = list[Any]

_MATH = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**"}
_COMPARE = {
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.In: "in", ast.NotIn: "not in", ast.Is: "==", ast.IsNot: "!=",
}  # fmt: skip
_WORDS: dict[str, Tree] = {"true": ["bool", True], "false": ["bool", False], "null": ["none"]}
_DEPTH = 100
_MESSAGE_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|[][(){}:]""")
_SLIPS = (
    (r"(?<![=!<>])=(?!=)", "write == to compare"),
    (r"\b\d+d\d+", "put dice in quotes, as in mean('2d6')"),
    (r"[×÷−–≤≥]", "use the plain signs * / - <= >="),
    (r"&&|\|\|", "write and, or"),
    (r"\b(class|from|for|in|is|as|with|pass|global|return)\b", 'for a field named like a keyword, write entry["name"]'),
)


def parse(source: str) -> Tree:
    return _tree(_python(source, "({}\n)"), 0)


def parse_loops(source: str) -> Tree:
    tree = _tree(_python(source, "[0 for {}\n]"), 0)
    if tree[0] != "each":
        raise FormulaError(f"cannot read {quoted(source)}", "write it as: item in list")
    return list(tree[2])


def parse_message(source: str) -> Tree:
    parts, position = [], 0
    while found := re.compile(r"\{\{|\}\}|\{").search(source, position):
        parts.append([["text", source[position : found.start()] + found[0][1:]], ""])
        position = found.end()
        if found[0] == "{":
            formula, spec, position = _placeholder(source, position)
            parts.append([parse(formula), _spec(spec)])
    return ["message", [*parts, [["text", source[position:]], ""]]]


def walk(tree: Any) -> Iterator[Tree]:
    if isinstance(tree, list):
        yield tree
        for part in tree:
            yield from walk(part)


def _placeholder(source: str, start: int) -> tuple[str, str, int]:
    depth, colon = 0, None
    for token in _MESSAGE_TOKEN.finditer(source, start):
        if depth == 0 and token[0] == "}":
            end = token.start()
            return source[start : colon or end], source[colon + 1 : end] if colon else "", token.end()
        if depth == 0 and token[0] == ":":
            colon = token.start()
        depth += (token[0] in "([{") - (token[0] in ")]}")
    raise FormulaError("a { is never closed", "write {{ for a brace that is only text")


def _spec(spec: str) -> str:
    if not FORMAT.fullmatch(spec):
        raise FormulaError(f"unknown number format {quoted(spec)}", "formats are like {x:+}, {x:,}, {x:.1f} and {x:%}")
    return spec


def _python(source: str, frame: str) -> ast.expr:
    if len(source) > limits.FORMULA_CHARACTERS:
        raise FormulaError(f"a formula may have {limits.FORMULA_CHARACTERS:,} characters", "split it over fields")
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(frame.format(source), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = next((hint for slip, hint in _SLIPS if re.search(slip, source)), "check its brackets and quotes")
        raise FormulaError(f"cannot read the formula {quoted(source)}", hint) from None


def _tree(node: ast.expr | None, depth: int) -> Tree:
    if depth > _DEPTH:
        raise FormulaError(f"the formula is more than {_DEPTH} operations deep", "split it over fields")

    def sub(part: ast.expr | None) -> Tree:
        return _tree(part, depth + 1)

    match node:
        case None | ast.Constant(None):
            return ["none"]
        case ast.Constant(bool() | str() as value):
            return ["bool" if isinstance(value, bool) else "text", value]
        case ast.Constant(int() | float() as number) if number < 2**limits.FORMULA_BITS:
            return ["num", str(exact(number).numerator), str(exact(number).denominator)]
        case ast.Name(name):
            return _WORDS.get(name, ["name", name])
        case ast.Attribute(owner, name):
            return ["field", sub(owner), name]
        case ast.Subscript(owner, ast.Slice(start, stop, step)):
            return ["slice", sub(owner), sub(start), sub(stop), sub(step)]
        case ast.Subscript(owner, key):
            return ["index", sub(owner), sub(key)]
        case ast.List(items) | ast.Tuple(items):
            return ["list", [sub(item) for item in items]]
        case ast.Dict(keys, values) if None not in keys:
            return ["dict", [[sub(key), sub(value)] for key, value in zip(keys, values, strict=True)]]
        case ast.UnaryOp(ast.UAdd(), operand):
            return ["math", "+", ["num", "0", "1"], sub(operand)]
        case ast.UnaryOp(ast.USub() | ast.Not() as sign, operand):
            return ["not" if isinstance(sign, ast.Not) else "neg", sub(operand)]
        case ast.BinOp(left, operator, right) if type(operator) in _MATH:
            return ["math", _MATH[type(operator)], sub(left), sub(right)]
        case ast.BoolOp(joint, values):
            return ["and" if isinstance(joint, ast.And) else "or", [sub(value) for value in values]]
        case ast.Compare(first, tests, others):
            return ["compare", sub(first), [[_COMPARE[type(t)], sub(o)] for t, o in zip(tests, others, strict=True)]]
        case ast.IfExp(test, then, otherwise):
            return ["if", sub(test), sub(then), sub(otherwise)]
        case ast.Call(ast.Name(name), arguments, []):
            return ["call", _function(name, len(arguments)), [sub(argument) for argument in arguments]]
        case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops) if len(loops) <= 8:
            return ["each", sub(item), [[_target(x), sub(x.iter), [sub(test) for test in x.ifs]] for x in loops]]
        case ast.JoinedStr(parts):
            return ["format", [_formatted(part, depth + 1) for part in parts]]
    hint = "write ** for a power" if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor) else None
    raise FormulaError(f"a formula cannot use {quoted(ast.unparse(node))}", hint)


def _function(name: str, given: int) -> str:
    if name not in FUNCTIONS:
        raise FormulaError(f'there is no function "{name}"', did_you_mean(name, FUNCTIONS, "the functions are"))
    if not FUNCTIONS[name].least <= given <= FUNCTIONS[name].most:
        raise FormulaError(f"{name} cannot take {given} values", f"write it as {FUNCTIONS[name].usage}")
    return name


def _target(loop: ast.comprehension) -> str:
    if not isinstance(loop.target, ast.Name) or loop.is_async:
        raise FormulaError(f"a loop takes one name, not {quoted(ast.unparse(loop.target))}")
    return loop.target.id


def _formatted(part: ast.expr, depth: int) -> Tree:
    if not isinstance(part, ast.FormattedValue):
        return [_tree(part, depth), ""]
    pieces = part.format_spec.values if isinstance(part.format_spec, ast.JoinedStr) else []
    spec = "".join(str(piece.value) if isinstance(piece, ast.Constant) else "{}" for piece in pieces)
    return [_tree(part.value, depth), _spec(spec)]
