# Fields that several kinds share.
$defs:
  test:
    title: Test
    description: The attribute that the player rolls against.
    type: string
    enum: [power, mobility, system, presence]
  action:
    title: Action
    description: The action that it takes. A triggered effect answers an event; a passive one is always on.
    type: string
    enum: [attack, move, use, triggered, passive]
  targets:
    title: Targets
    description: How many it can affect at once, as a number or "all".
    anyOf:
      - {type: integer, minimum: 1}
      - {type: string, enum: [all]}
  range:
    title: Range
    description: Every range at which it works.
    type: array
    uniqueItems: true
    items: {type: string, enum: [close, near, far, distant]}
  damage:
    title: Damage
    description: The damage dice, such as 1d6 or 2d8+1.
    type: string
    format: dice
  reactor_roll:
    title: Rolls reactor die
    description: Whether using it calls for a roll of your reactor die.
    type: boolean
  cost:
    title: Cost
    description: The price in credits.
    type: integer
    minimum: 0
    x-show: "{value:,} credits"
    examples: [50]
  die:
    type: string
    format: dice
    enum: [d4, d6, d8, d10, d12, d20]
  abilities:
    title: Abilities
    type: array
    items:
      type: object
      required: [name, text]
      properties:
        name: {title: Name, description: What the ability is called., type: string}
        text: {title: Effect, description: What the ability does., type: string, format: markdown}
