title: Table
x-plural: Tables
description: A table to roll on or, with no roll, to look things up in.
x-columns: [roll]
required: [rows]
properties:
  roll: {type: string, format: dice, examples: [d4], description: The dice to roll. Without it this is a look-up table.}
  bands:
    type: array
    items: {type: string}
    uniqueItems: true
    description: Names for several sets of ranges. The first is the default.
  columns: {type: array, items: {type: string}, description: The headings of the cells.}
  separately: {type: boolean, description: Roll once for each column.}
  across: {type: string, format: dice, description: A second roll that picks the column. The headings are its ranges.}
  rows:
    type: array
    minItems: 1
    x-keyed-by: roll
    examples: [[First result, Second result, Third result, Fourth result]]
    description: "One row for each face, or ranges such as {1-3: Fog, 4+: Sun}."
    items:
      x-shorthand: [text, cells]
      properties:
        roll:
          type: [string, object]
          additionalProperties: {type: string}
          description: The totals that give this row, or those for each band.
        name: {type: string, description: A short name for the result.}
        text: {type: string, format: markdown, description: The result.}
        cells:
          type: array
          description: One value for each column.
          items:
            type: [string, object]
            format: markdown
            properties:
              text: {type: string, format: markdown}
              then: {$ref: "#/$defs/then"}
        note: {type: string, format: markdown, description: An editor's note on this row.}
        then: {$ref: "#/$defs/then"}
$defs:
  then:
    type: array
    description: What to roll next.
    items:
      x-shorthand: table
      properties:
        table: {x-ref: table, description: The table to roll on.}
        kind: {type: string, description: "Or a kind, to pick one of its entries at random."}
        times: {type: [integer, string], format: dice, minimum: 1, description: "How often, as a number or dice."}
        unique: {type: boolean, description: Roll again on a repeat.}
