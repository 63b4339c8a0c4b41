title: Enemy
description: A foe for the fireteam. Its hit dice set its hit points and its typical damage.
x-plural: Enemies
x-columns: [hd, hp, typical_damage, best_damage]
x-builder: true
required: [hd]
properties:
  hd:
    title: HD
    description: Hit dice, the measure of how dangerous it is, from 1 to 10.
    type: integer
    minimum: 1
    examples: [2]
  hp:
    title: HP
    description: Hit points. Leave this out to take them from the Enemy Damage and HP table.
    type: integer
    minimum: 1
    x-default: lookup('Enemy Damage and HP', hd, 'Max HP')
    x-track: true
  armor_points:
    title: Armor points
    description: Most enemies have none. A boss gets two for each mecha in the fireteam.
    type: integer
    minimum: 0
    x-track: true
  boss:
    title: Boss
    description: Whether it follows the Boss Fights rule.
    type: boolean
  typical_damage:
    title: Typical damage
    description: The dice that the Enemy Damage and HP table gives for its HD.
    type: string
    format: dice
    x-formula: lookup('Enemy Damage and HP', hd, 'Damage')
  best_damage:
    title: Best average
    description: The average damage that its hardest attack deals to one target.
    type: number
    x-formula: max(mean(a.damage) for a in attacks if a.damage)
  traits:
    title: Traits
    description: Shared traits by name, with a rating if they take one (Thick Plating 2), or its own with a name and text.
    type: array
    items: {x-ref: trait}
    examples: [[Thick Plating 1]]
  attacks:
    title: Attacks
    description: What it can do on its turn.
    type: array
    examples: [[{name: Slam, test: mobility, targets: 1, range: [close], damage: 1d6}]]
    items:
      title: Attack
      type: object
      required: [name]
      properties:
        name: {title: Name, description: What the attack is called., type: string}
        test:
          $ref: _fields.yaml#/$defs/test
          description: The attribute that a player tests to avoid it.
          default: mobility
        targets: {$ref: _fields.yaml#/$defs/targets, default: 1}
        range: {$ref: _fields.yaml#/$defs/range}
        damage: {$ref: _fields.yaml#/$defs/damage}
        recharge:
          title: Recharge
          description: The d6 results, usually 5-6, that make it available at the start of the enemy's turn.
          type: string
          format: range
          x-roll: "'d6'"
        text: {title: Effect, description: What a hit does besides damage., type: string, format: markdown}

# The damage limits are just wide enough for every enemy in the rulebook. Measured against the average of the
# HD's dice, the best attack deals 0.75 to 1.6 times as much to one target, and 0.8 to 3.1 times as much to all
# its targets together. "All" counts as three targets.
x-checks:
  - id: hd-beyond-table
    assert: hp is not None
    at: hd
    message: "The Enemy Damage and HP table has no row for HD {hd}, so {name} has no hit points."
    hint: "Use an HD from 1 to 10, or give the hit points yourself. At the table's 8 for each HD, write hp: {8 * hd}"

  - id: damage-too-high
    level: warning
    each: a in attacks if a.damage
    assert: mean(a.damage) <= min(1.6, 3.1 / (3 if a.targets == 'all' else a.targets)) * mean(typical_damage)
    message: >-
      {a.name} hits too hard for HD {hd}: {a.damage} averages
      {mean(a.damage)}{'' if a.targets == 1 else ' on each of its targets'}, and the typical {typical_damage} averages
      {mean(typical_damage)}{'' if a.targets == 1 else ' on one'}.
    hint: >-
      Raise the HD, or use {join([d for d in
      ['1d4', '1d6', '1d8', '1d10', '1d12', '2d6', '2d8', '3d6', '2d10', '2d12', '3d8', '3d10', '3d12']
      if 0.8 <= mean(d) / mean(typical_damage) <= min(1.6, 3.1 / (3 if a.targets == 'all' else a.targets))], ' or ')
      or 'fewer targets'}.

  - id: damage-too-low
    level: warning
    assert: >-
      best_damage is None or typical_damage is None or (best_damage >= 0.75 * mean(typical_damage) and
      max(mean(a.damage) * (3 if a.targets == 'all' else a.targets) for a in attacks if a.damage)
      >= 0.8 * mean(typical_damage))
    at: attacks
    message: >-
      {name} hits too softly for HD {hd}: its best attack averages {best_damage},
      and the typical {typical_damage} averages {mean(typical_damage)}.
    hint: >-
      Lower the HD, or give it an attack that deals one target {join([d for d in
      ['1d4', '1d6', '1d8', '1d10', '1d12', '2d6', '2d8', '3d6', '2d10', '2d12', '3d8', '3d10', '3d12']
      if 0.8 <= mean(d) / mean(typical_damage) <= 1.6], ' or ') or typical_damage}.

x-examples:
  - {given: {hd: 1}, expect: {hp: 8, typical_damage: 1d4}}
  - {given: {hd: 10}, expect: {hp: 80, typical_damage: 2d12}}
  - given: {hd: 2, attacks: [{name: Claw, damage: 1d4}, {name: Cannon, damage: 1d10}]}
    expect: {best_damage: 5.5}
  - {given: {hd: 2, attacks: [{name: Cannon, damage: 3d6}]}, fails: [damage-too-high]}
  - {given: {hd: 2, attacks: [{name: Blast, targets: all, damage: 1d8}]}, fails: [damage-too-high]}
  - {given: {hd: 5, attacks: [{name: Claw, damage: 1d4}]}, fails: [damage-too-low]}
