title: Quality
description: An upgrade to one weapon.
x-plural: Qualities
x-columns: [weight, reach, reactor_roll]
properties:
  weight:
    title: Weapon weight
    description: Set this if only light weapons, or only heavy ones, can have it.
    type: string
    enum: [light, heavy]
    x-show: "{value} only"
  reach:
    title: Weapon reach
    description: Set this if only melee weapons, or only ranged ones, can have it.
    type: string
    enum: [melee, ranged]
    x-show: "{value} only"
  damage:
    $ref: _fields.yaml#/$defs/damage
    title: Extra damage
    description: The dice of damage that it adds.
  reactor_roll: {$ref: _fields.yaml#/$defs/reactor_roll}
  uses_unarmed_die:
    title: Uses unarmed die
    description: Whether the weapon deals unarmed damage in place of the damage die.
    type: boolean
