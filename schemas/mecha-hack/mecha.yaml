title: Mecha
description: A player's character, made of a pilot, a chassis, modules and gear.
x-plural: Mecha
x-columns: [level, pilot, chassis, armor_points]
x-builder: true
required: [pilot, chassis]
properties:
  pilot: {title: Pilot, description: The type of pilot in the cockpit., x-ref: pilot, examples: [Maverick]}
  chassis: {title: Chassis, description: "The machine, which sets the three dice.", x-ref: chassis, examples: [Striker]}
  level: {title: Level, description: From 1 to 10., type: integer, minimum: 1, maximum: 10, default: 1}
  callsign:
    title: Callsign
    description: What the fireteam calls you. Roll it or make one up.
    type: string
    x-roll: "'Callsign'"
  record:
    title: Record
    description: A line from the pilot's past. Roll it or write your own.
    type: string
    format: markdown
    x-roll: "'Record'"

  power:
    title: Power
    description: Force and attacks. Roll the four attributes in order, swap two if you like, then add your pilot's bonuses.
    type: integer
    minimum: 1
    x-group: Attributes
    x-roll: "'3d6'"
    examples: [12]
  mobility:
    title: Mobility
    description: Speed and dodging. Roll 3d6, or 2d6+3 if Power came up 15 or more.
    type: integer
    minimum: 1
    x-group: Attributes
    x-roll: "'2d6+3' if (power or 0) >= 15 else '3d6'"
    examples: [11]
  system:
    title: System
    description: Sensors and computers. Roll 3d6, or 2d6+3 if Mobility came up 15 or more.
    type: integer
    minimum: 1
    x-group: Attributes
    x-roll: "'2d6+3' if (mobility or 0) >= 15 else '3d6'"
    examples: [10]
  presence:
    title: Presence
    description: Nerve and influence. Roll 3d6, or 2d6+3 if System came up 15 or more.
    type: integer
    minimum: 1
    x-group: Attributes
    x-roll: "'2d6+3' if (system or 0) >= 15 else '3d6'"
    examples: [9]

  hp:
    title: HP
    description: Maximum hit points. Take the starting figure from the rulebook, and add a roll of the hit die at each new level.
    type: integer
    minimum: 1
    x-group: Combat
    x-track: true
  armor_points:
    title: Armor points
    description: The total from all its gear. Give your own figure if some of that is only carried.
    type: integer
    minimum: 0
    x-group: Combat
    x-default: sum(g.armor_points * (g.quantity or number(g.rating) or 1) for g in gear)
    x-track: true
  initiative:
    title: Initiative
    description: Roll under this to act before the enemy. It is the better of Mobility and System.
    type: integer
    x-group: Combat
    x-formula: max(mobility, system)
  hit_die:
    $ref: _fields.yaml#/$defs/die
    title: Hit die
    description: From the chassis.
    x-group: Combat
    x-formula: chassis.hit_die
  damage_die:
    $ref: _fields.yaml#/$defs/die
    title: Damage die
    description: From the chassis.
    x-group: Combat
    x-formula: chassis.damage_die
  unarmed_die:
    $ref: _fields.yaml#/$defs/die
    title: Unarmed die
    description: One size below the damage die, unless a module says otherwise.
    x-group: Combat
    x-formula: >-
      damage_die if any(m.full_unarmed_damage for m in modules)
      else {'d6': 'd4', 'd8': 'd6', 'd10': 'd8', 'd12': 'd10', 'd20': 'd12'}[damage_die]
  reactor_die:
    $ref: _fields.yaml#/$defs/die
    title: Reactor die
    description: From the chassis and any modules. It drops one size whenever it rolls 1 or 2.
    x-group: Combat
    x-formula: >-
      ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'][max(0, min(5,
      {'d4': 0, 'd6': 1, 'd8': 2, 'd10': 3, 'd12': 4, 'd20': 5}[chassis.reactor_die]
      + sum(m.reactor_steps for m in modules)))] if chassis.reactor_die else None
    x-roll: reactor_die
    x-track: true

  module_slots:
    title: Module slots
    description: One at level 1, and one more at each of levels 3, 6 and 9.
    type: integer
    x-group: Loadout
    x-formula: 1 + level // 3
  credits_spent:
    title: Credits spent
    description: The price of all the gear that was bought. A new mecha has 120 credits.
    type: integer
    x-group: Loadout
    x-formula: sum(g.cost * (g.quantity or number(g.rating) or 1) for g in gear if not g.free)
  modules:
    title: Modules
    description: One for each module slot, all different.
    type: array
    items: {x-ref: module}
    x-group: Loadout
    examples: [[Jump Jets]]
  gear:
    title: Gear
    description: Weapons, armor and consumables. A number after a name is a quantity (Frag Grenade 2).
    type: array
    x-group: Loadout
    examples: [[Light Ranged Weapon, Light Armor, Comlink]]
    items:
      x-ref: [equipment, consumable]
      properties:
        quantity: {title: Quantity, description: "How many, if more than one.", type: integer, minimum: 1}
        qualities:
          title: Qualities
          description: The qualities that this weapon has.
          type: array
          items: {x-ref: quality}
        free:
          title: Free
          description: Whether it was loot or the chassis's starting gear, and so cost no credits.
          type: boolean

x-checks:
  - id: too-many-modules
    assert: len(modules) <= module_slots
    at: modules
    message: "{name} has {len(modules)} modules, but a level {level} mecha has room for {module_slots}."
    hint: Remove a module or raise the level. Slots open at levels 3, 6 and 9.
  - id: repeated-module
    each: m in unique(modules)
    assert: m.repeatable or count(modules, m) == 1
    at: modules
    message: "{m.name} is fitted {count(modules, m)} times, and a mecha can have only one."
    hint: Choose a different module for the other slot.
  - id: over-budget
    level: warning
    assert: level > 1 or credits_spent <= 120
    at: gear
    message: "This gear costs {credits_spent} credits, and a new mecha has 120."
    hint: "Drop {credits_spent - 120} credits' worth, or mark loot and starting gear with free: true."
  - id: quality-without-weapon
    each: g in gear for q in g.qualities
    assert: g.category == 'weapon'
    message: "{q.name} is a weapon quality, and {g.name} is not a weapon."
    hint: Move the quality to a weapon.
  - id: quality-does-not-fit
    each: g in gear if g.category == 'weapon' for q in g.qualities
    assert: q.weight in [None, g.weight] and q.reach in [None, g.reach]
    message: "{q.name} is only for {join([q.weight, q.reach], ' ')} weapons, so {g.name} cannot have it."
    hint: Choose another quality or another weapon.

x-examples:
  - given: {pilot: Engineer, chassis: Titan, gear: [Heavy Armor, Shield, Light Melee Weapon]}
    expect: {hit_die: d10, damage_die: d6, unarmed_die: d4, reactor_die: d6, armor_points: 7, credits_spent: 115}
  - given: {pilot: Maverick, chassis: Striker, level: 3, modules: [Super Reactor, Rocket Fists]}
    expect: {module_slots: 2, reactor_die: d10, unarmed_die: d8}
  - {given: {gear: [Frag Grenade 2, {ref: Comlink, quantity: 3}, {ref: Shield, free: true}]}, expect: {credits_spent: 110}}
  - {given: {level: 10, mobility: 9, system: 13}, expect: {module_slots: 4, initiative: 13}}
  - {given: {level: 2, modules: [Grappler, Jump Jets]}, fails: [too-many-modules]}
  - {given: {level: 3, modules: [Grappler, Grappler]}, fails: [repeated-module]}
  - {given: {gear: [Heavy Ranged Weapon, Light Armor]}, fails: [over-budget]}
  - {given: {gear: [{ref: Shield, qualities: [Arc]}]}, fails: [quality-without-weapon]}
  - {given: {gear: [{ref: Heavy Melee Weapon, qualities: [Thrown]}]}, fails: [quality-does-not-fit]}
