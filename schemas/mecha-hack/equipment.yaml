title: Equipment
description: A weapon, a set of armor or another lasting piece of gear.
x-plural: Equipment
x-columns: [category, cost, weight, reach, armor_points]
properties:
  category:
    title: Category
    description: What sort of gear it is. Only weapons take qualities.
    type: string
    enum: [weapon, armor, shield, tool]
    examples: [weapon]
  cost: {$ref: _fields.yaml#/$defs/cost}
  weight:
    title: Weight
    description: Whether a weapon or a set of armor is light or heavy.
    type: string
    enum: [light, heavy]
    examples: [light]
  reach:
    title: Reach
    description: Whether a weapon is melee or ranged.
    type: string
    enum: [melee, ranged]
    examples: [melee]
  hands:
    title: Hands
    description: The hands that it takes to wield. A weapon's weight sets this unless you do.
    type: integer
    minimum: 0
    x-default: "{'light': 1, 'heavy': 2}[weight] if category == 'weapon' else None"
  attack_modifier:
    title: Attack roll
    description: Added to the d20, so a plus makes it harder to hit. Heavy weapons have +2 unless you say otherwise.
    type: integer
    x-show: "{value:+}"
    x-default: 2 if category == 'weapon' and weight == 'heavy' else None
  damage_bonus:
    title: Damage roll
    description: Added to the mecha's damage die. Heavy weapons have +2 unless you say otherwise.
    type: integer
    x-show: "{value:+}"
    x-default: 2 if category == 'weapon' and weight == 'heavy' else None
  armor_points:
    title: Armor points
    description: The armor points that it gives the mecha.
    type: integer
    minimum: 0
    x-show: "{value:+}"
x-examples:
  - {given: {category: weapon, weight: heavy}, expect: {hands: 2, attack_modifier: 2, damage_bonus: 2}}
  - {given: {category: weapon, weight: light}, expect: {hands: 1}}
