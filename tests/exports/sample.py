"""A small game with every form of table, awkward names, text that looks like commands, and secrets."""

PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010806000000"
    "1f15c4890000000d49444154789c6360606060000000050001a5f645400000000049454e44ae426082"
)

# Each of these does something in one tool or another.
TRAPS = [
    "[[1d6]]",
    "[[/r 1d20]]",
    "@UUID[Actor.abc]{x}",
    "@Macro[boom]",
    "@{hp}",
    "%{a|b}",
    "?{ask}",
    "&{template:x}",
    "}} {{x=y}}",
    "#macro",
    "-- dash",
    "<%%91%%>",
    "<b>bold</b>",
    "https://example.org/a_b",
    "==mark==",
    "%%gone%%",
    "$x$",
    "50%ad",
    "a|b",
    "&amp;",
]
TRAPPED = " ".join(trap.replace("[[", "\\[\\[") for trap in TRAPS) + " `dice: 1d4` `[[2d6]]`"

SHIP = """\
title: Ship
properties:
  hull: {type: integer, x-track: true}
  crew: {type: integer, x-formula: hull * 2}
  motto: {type: string}
  layout: {type: string}
  perks: {type: array, items: {x-ref: perk}}
  guns:
    type: array
    items:
      properties:
        name: {type: string}
        damage: {type: string, format: dice}
        ready: {type: string, format: range, x-roll: "'d6'"}
        text: {type: string, format: markdown}
"""

MAPPING = """\
system: sails
actors:
  - kind: ship
    type: vessel
    system:
      hull: {value: =hull, max: =hull}
      story: =html.text
      motto: =motto
      private: =gm
    items:
      - {each: g in guns, name: =g.name, type: gun, system: {roll: =g.formula.damage, text: =g.text}}
      - {each: p in perks, copy: p}
items:
  - {kind: perk, type: perk, system: {text: =text}}
"""

ENTRIES = f"""\
perks:
  - {{name: Sturdy, text: "Ignores {{rating}} damage."}}
  - {{name: Swift}}
  - {{name: Cursed}}
  - {{name: Moonsail, secret: true, text: XSECRET}}
ships:
  - name: Gull
    hull: 4
    layout: narrow
    image: art/gull.png
    text: A scout. See [[Щит]] and roll 1d4 × 10. ![a map](art/gull.png)
    gm: XGMNOTE carries a [[Moonsail]].
    perks: [Sturdy 2, Swift]
    guns:
      - {{name: Swivel, damage: d66, ready: 5-6}}
      - {{name: Swivel, damage: 4d6kh3}}
  - name: "Trap [[1d6]] <i>"
    hull: 1
    motto: '=1+1 @{{hp}} [[1d6]] <b>'
    text: |
      {TRAPPED}
    guns:
      - name: "?{{x}} }}}}"
        damage: d6
        text: |
          {TRAPPED}
  - {{name: Ghost, secret: true, hull: 9, text: XSECRET}}
  - {{name: Wreck, hull: 2}}
rules:
  - {{name: Щит, text: "![[Gull]]"}}
  - {{name: Aux, text: A device.}}
  - {{name: con.txt}}
  - {{name: "Fore/Aft: 50% (old)?", text: "[[Aux|see {{this}}]]"}}
  - {{name: Laser, id: laser-a}}
  - {{name: LASER, id: laser-b}}
  - {{name: About, text: "1. One\\n2. Two\\n\\n> Said **she**.\\n\\n```statblock\\nx\\n\\n\\ny\\n```"}}
patches:
  - {{target: Gull, why: Too frail., set: {{hull: 5}}}}
  - {{target: Wreck, ban: true}}
  - {{target: Cursed, ban: true}}
"""

TABLES = f"""\
tables:
  - {{name: Bell, roll: 2d6, rows: {{2: low, 3-11: mid, 12: high}}}}
  - {{name: Digits, roll: d66, rows: {{11-26: low, 31-65: mid, 66: high}}}}
  - {{name: Best, roll: 2d4kh1, rows: {{1: low, 2-3: mid, 4: high}}}}
  - {{name: Ends, roll: d6-3, rows: {{-1 or less: low, "0, 2": mid, 1: low, 3+: high}}}}
  - {{name: Beyond, roll: d2, waive: {{unreachable-row: bonus}}, rows: {{1: low, 2: mid, 3+: high}}}}
  - {{name: Scaled, roll: (d2+1) x d2, rows: {{2-3: low, 4: mid, 6: high}}}}
  - {{name: Coin, roll: d2, rows: [heads, tails]}}
  - name: Hits
    roll: d4
    bands: [Green, Red]
    rows:
      - {{roll: {{Green: 1-3, Red: 1}}, text: dent}}
      - {{roll: {{Green: 4, Red: 2-4}}, text: hole}}
  - name: Worse
    roll: d1
    bands: [Green, Red]
    rows: [{{text: ouch, then: Hits}}]
  - {{name: Gang, roll: d2, columns: [First, Second], separately: true, rows: [[iron, dogs], [ash, kings]]}}
  - {{name: Cache, roll: d2, across: d3, columns: [1-2, 3], rows: [[ammo, fuel], [ammo, food]]}}
  - {{name: Twice, roll: d2, rows: [none, {{text: more, then: {{table: Coin, times: 2}}}}]}}
  - {{name: Some, roll: d1, rows: [{{text: more, then: {{table: Coin, times: d2}}}}]}}
  - {{name: Unalike, roll: d1, rows: [{{text: more, then: {{table: Coin, times: 2, unique: true}}}}]}}
  - {{name: Again, roll: d2, rows: [stop, {{text: more, then: Again}}]}}
  - {{name: Pick, roll: d1, rows: [{{text: more, then: {{kind: perk}}}}]}}
  - {{name: Hoard, secret: true, roll: d1, rows: [{{text: XSECRET, then: {{kind: perk}}}}]}}
  - name: Trap -- [table]
    roll: d2
    rows:
      - |
        {TRAPPED}

        Second line.
      - 2 scouts
  - {{name: Prices, columns: [Size, Cost], rows: [[1-2, 10], [3, "=9"]]}}
""" + "".join(f"  - {{name: Deep {n}, roll: d1, rows: [{{text: down, then: Deep {n + 1}}}]}}\n" for n in range(8))
TABLES += "  - {name: Deep 8, roll: d1, rows: [bottom]}\n"

FILES = {
    "content/demo/pack.yaml": "name: Demo\nversion: '2.0'\nauthors: [A. Writer]\nlicense: CC-BY-4.0\n",
    "content/demo/art/gull.png": PNG,
    "content/demo/entries.yaml": ENTRIES,
    "content/demo/tables.yaml": TABLES,
    "schemas/demo/ship.yaml": SHIP,
    "schemas/demo/perk.yaml": "title: Perk\nproperties: {}\n",
    "schemas/demo/exports/foundry.yaml": MAPPING,
}
EXPORTS = "json,foundry,roll20,obsidian,csv"
