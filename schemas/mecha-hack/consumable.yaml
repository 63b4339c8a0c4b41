title: Consumable
description: An item that is gone after one use.
x-plural: Consumables
x-columns: [cost, action, damage]
properties:
  cost: {$ref: _fields.yaml#/$defs/cost}
  action: {$ref: _fields.yaml#/$defs/action, examples: [use]}
  test: {$ref: _fields.yaml#/$defs/test}
  targets: {$ref: _fields.yaml#/$defs/targets}
  range: {$ref: _fields.yaml#/$defs/range}
  damage: {$ref: _fields.yaml#/$defs/damage}
  hp_restored: {title: HP restored, description: The dice of hit points that it gives back., type: string, format: dice}
  armor_restored:
    title: Armor restored
    description: The dice of armor points that it gives back.
    type: string
    format: dice
