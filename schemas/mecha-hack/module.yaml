title: Module
description: An upgrade built into a mecha. A mecha starts with one and gains more at levels 3, 6 and 9.
x-plural: Modules
x-columns: [category, action, test, damage, reactor_roll]
x-builder: true
properties:
  category:
    title: Category
    description: What the module is mainly for.
    type: string
    enum: [offensive, defensive, utility]
    examples: [utility]
  action: {$ref: _fields.yaml#/$defs/action, examples: [use]}
  test: {$ref: _fields.yaml#/$defs/test}
  targets: {$ref: _fields.yaml#/$defs/targets}
  range: {$ref: _fields.yaml#/$defs/range}
  damage: {$ref: _fields.yaml#/$defs/damage}
  reactor_roll: {$ref: _fields.yaml#/$defs/reactor_roll}
  reactor_steps:
    title: Reactor die steps
    description: How many sizes it adds to the mecha's reactor die.
    type: integer
    x-show: "{value:+}"
  full_unarmed_damage:
    title: Full unarmed damage
    description: Whether the mecha's unarmed attacks use its whole damage die.
    type: boolean
  repeatable:
    title: Repeatable
    description: Whether one mecha may fit it more than once.
    type: boolean
