title: Chassis
description: The machine itself, which sets a mecha's three dice.
x-plural: Chassis
x-columns: [hit_die, damage_die, reactor_die]
required: [hit_die, damage_die, reactor_die]
properties:
  hit_die:
    $ref: _fields.yaml#/$defs/die
    title: Hit die
    description: Rolled for hit points on a short rest and at each new level.
    examples: [d8]
  damage_die:
    $ref: _fields.yaml#/$defs/die
    title: Damage die
    description: Rolled when a weapon attack hits.
    examples: [d6]
  reactor_die:
    $ref: _fields.yaml#/$defs/die
    title: Reactor die
    description: The size of the reactor die when fully rested.
    examples: [d6]
  abilities: {$ref: _fields.yaml#/$defs/abilities, description: What this chassis alone can do. The usual number is two.}
  proficiencies:
    title: Proficiencies
    description: The weapons and armor that it uses without disadvantage.
    type: array
    items: {x-ref: equipment}
    x-expand: false
  starting_gear:
    title: Starting gear
    description: What a new mecha may take in place of 120 credits.
    type: array
    items: {x-ref: [equipment, consumable]}
    x-expand: false
