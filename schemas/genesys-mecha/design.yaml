title: Design
description: Make your picks, record each Mechanics check, and spend its symbols. The stat block follows.
x-plural: Designs
x-builder: true
x-columns: [chassis, hull_threshold, strain_threshold, armor, handling, speed, cost]
required: [chassis]
properties:
  chassis:
    title: Chassis
    description: Sets hull threshold, hard points, cost and build time.
    x-ref: chassis
    examples: [1st Generation]
    x-group: Picks
  base_brawn:
    title: Brawn picked
    description: The Strength check is Simple for 1, Easy for 2, Hard for 3 and Formidable for 4.
    type: integer
    enum: [1, 2, 3, 4]
    examples: [2]
    x-group: Picks
  base_armor:
    title: Armor picked
    description: The Armor check is Easy for 2, Average for 3, Hard for 4 and Formidable for 5. More Armor means less Handling.
    type: integer
    enum: [2, 3, 4, 5]
    examples: [3]
    x-group: Picks
  base_speed:
    title: Speed picked
    description: The Propulsion check is Average for 3, Hard for 4 and Formidable for 5. Speed also sets strain threshold.
    type: integer
    enum: [3, 4, 5]
    examples: [3]
    x-group: Picks
  base_encumbrance:
    title: Base encumbrance
    description: The rules give no starting figure, so ask your GM or leave it empty.
    type: integer
    minimum: 0
    x-group: Picks
  schematics:
    title: Schematics
    description: Schematics for this chassis from earlier builds. Each makes the Chassis check one step easier.
    type: integer
    minimum: 0
    x-group: Picks
  other_form:
    title: Other form
    description: For a Transformer, the second design, which must share this chassis type.
    x-ref: design
    x-where: it.chassis == chassis
    x-group: Picks

  rolls:
    title: Mechanics checks
    description: One for each attempt, in the order that you made them, failures included.
    type: array
    items: {$ref: _roll.yaml}
    x-group: Construction
  steps_left:
    title: Still to pass
    description: The checks that stand between this design and a finished mecha.
    type: array
    items: {$ref: "_shared.yaml#/$defs/step"}
    x-formula: >-
      [step for step in ['Chassis', 'Strength', 'Armor', 'Propulsion']
      if not any(r.step == step and r.result == 'Passed' for r in rolls)]
    x-group: Construction
  cost:
    title: Cost
    description: The chassis's cost, after any savings or waste.
    type: integer
    x-formula: round(chassis.cost * (100 + sum(s.cost_percent for r in rolls for s in r.spends)) / 100)
    x-show: "{value:,} Currency"
    x-group: Construction
  build_hours:
    title: Build time
    description: The chassis's time, less what the checks saved, plus what failures lost.
    type: integer
    x-formula: >-
      max(24 * chassis.days - sum(r.hours_saved for r in rolls),
      12 if any(r.rushed and r.result == 'Passed' for r in rolls) else 24) + sum(r.hours_lost for r in rolls)
    x-show: "{value // 24} d {value % 24} h"
    x-group: Construction
  builder_strain:
    title: Builder's strain
    description: The strain that the builder suffered along the way.
    type: integer
    x-formula: sum(s.builder_strain for r in rolls for s in r.spends) or None
    x-group: Construction
  later_upgrades:
    title: Upgrades owed
    description: Difficulty upgrades that the Chassis check added to the later checks.
    type: integer
    x-formula: sum(s.later_upgrades for r in rolls for s in r.spends) or None
    x-group: Construction

  silhouette:
    title: Silhouette
    description: How big the mecha is.
    type: integer
    x-formula: chassis.silhouette + sum(s.silhouette for r in rolls for s in r.spends)
    x-group: Stat block
  hull_threshold:
    title: Hull threshold
    description: From the chassis and its options.
    type: integer
    x-formula: chassis.hull_threshold + sum(s.hull_threshold for r in rolls for s in r.spends if s.choice != 'Strain')
    x-track: true
    x-group: Stat block
  strain_threshold:
    title: Strain threshold
    description: From the Speed picked, and options.
    type: integer
    x-formula: >-
      lookup('Speed Ratings', base_speed, 'Strain threshold')
      + sum(s.strain_threshold for r in rolls for s in r.spends if s.choice != 'Hull')
    x-track: true
    x-group: Stat block
  brawn:
    title: Brawn
    description: The Brawn picked, and options.
    type: integer
    x-formula: base_brawn + sum(s.brawn for r in rolls for s in r.spends)
    x-group: Stat block
  armor:
    title: Armor
    description: The Armor picked, and options.
    type: integer
    x-formula: base_armor + sum(s.armor for r in rolls for s in r.spends)
    x-group: Stat block
  handling:
    title: Handling
    description: From the Armor picked, and options. Armor gained later does not lower it.
    type: integer
    x-formula: lookup('Armor Ratings', base_armor, 'Handling') + sum(s.handling for r in rolls for s in r.spends)
    x-show: "{value:+}"
    x-group: Stat block
  speed:
    title: Speed
    description: The Speed picked, and options.
    type: integer
    x-formula: base_speed + sum(s.speed for r in rolls for s in r.spends)
    x-group: Stat block
  skill:
    title: Skill
    description: What its pilot rolls.
    type: string
    x-formula: lookup('Speed Ratings', base_speed, 'Skill')
    x-group: Stat block
  crew:
    title: Seats
    description: Room for the pilot, and for any other crew or passengers.
    type: integer
    x-formula: chassis.crew + sum(s.crew for r in rolls for s in r.spends)
    x-group: Stat block
  hard_points:
    title: Hard points
    description: Room for customization.
    type: integer
    x-formula: chassis.hard_points + sum(s.hard_points for r in rolls for s in r.spends)
    x-group: Stat block
  encumbrance:
    title: Encumbrance
    description: Base encumbrance, if you gave one, and options.
    type: integer
    x-formula: base_encumbrance + sum(s.encumbrance for r in rolls for s in r.spends)
    x-group: Stat block
  encumbrance_change:
    title: Encumbrance change
    description: What options add to a base encumbrance that has yet to be settled.
    type: integer
    x-formula: (sum(s.encumbrance for r in rolls for s in r.spends) or None) if base_encumbrance is None else None
    x-show: "{value:+}"
    x-group: Stat block
  unwieldy:
    title: Unwieldy
    description: The rating of the Unwieldy trait.
    type: integer
    x-formula: lookup('Speed Ratings', base_speed, 'Unwieldy') + sum(s.unwieldy for r in rolls for s in r.spends)
    x-hidden: true
  traits:
    title: Traits
    description: From the chassis, the propulsion and options.
    type: array
    items: {x-ref: trait}
    x-formula: >-
      [f'{t.name} {count(granted, t)}' if t.rated else t.name
      for granted in [chassis.traits + [s.grants for r in rolls for s in r.spends if s.grants]] for t in unique(granted)]
      + ([f'Unwieldy {unwieldy}'] if unwieldy else [])
    x-expand: false
    x-group: Stat block
  quirks:
    title: Quirks
    description: Options that leave the mecha with a lasting rule.
    type: array
    items:
      x-ref: option
      properties:
        choice: {$ref: "_shared.yaml#/$defs/choice"}
    x-formula: "[s for r in rolls for s in r.spends if s.quirk]"
    x-group: Stat block

  melee_defense_forward:
    title: Melee, forward
    description: Melee defense in the Forward zone.
    type: integer
    x-formula: sum(s.melee_defense for r in rolls for s in r.spends if s.choice != 'Rear')
    x-group: Defense
  melee_defense_rear:
    title: Melee, rear
    description: Melee defense in the Rear zone.
    type: integer
    x-formula: sum(s.melee_defense for r in rolls for s in r.spends if s.choice != 'Forward')
    x-group: Defense
  ranged_defense_forward:
    title: Ranged, forward
    description: Ranged defense in the Forward zone.
    type: integer
    x-formula: sum(s.ranged_defense for r in rolls for s in r.spends if s.choice != 'Rear')
    x-group: Defense
  ranged_defense_rear:
    title: Ranged, rear
    description: Ranged defense in the Rear zone.
    type: integer
    x-formula: sum(s.ranged_defense for r in rolls for s in r.spends if s.choice != 'Forward')
    x-group: Defense

  unarmed_damage:
    title: Damage
    description: Brawn, plus the modifier for the Brawn picked, and options.
    type: integer
    x-formula: >-
      brawn + lookup('Brawn Ratings', base_brawn, 'Unarmed damage')
      + sum(s.unarmed_damage for r in rolls for s in r.spends)
    x-group: Unarmed attack
  unarmed_critical:
    title: Critical rating
    description: From the Brawn picked.
    type: integer
    x-formula: lookup('Brawn Ratings', base_brawn, 'Critical rating')
    x-group: Unarmed attack
  unarmed_attack:
    title: Fists
    description: The attack as a weapon profile.
    type: string
    x-formula: >-
      f'Clash; Damage {unarmed_damage} (Brawn {unarmed_damage - brawn:+}); Critical {unarmed_critical}; Engaged; Built-In'
      if base_brawn else None
    x-group: Unarmed attack

x-checks:
  - id: over-limit
    each: >-
      n in range(len(rolls)) for i in range(len(rolls[n].spends))
      for so_far in [[s for r in rolls[:n] for s in r.spends] + rolls[n].spends[:i + 1]]
      for spend in rolls[n].spends[i:i + 1]
    assert: count(so_far, spend) <= spend.limit
    message: "A design can take {spend.name} only {'once' if spend.limit == 1 else 'twice' if spend.limit == 2 else f'{spend.limit} times'}."
    hint: Spend these symbols on a different option.
  - id: chassis-first
    each: n in range(len(rolls)) for roll in rolls[n:n + 1] if roll.step != 'Chassis' and roll.result
    assert: any(r.step == 'Chassis' and r.result == 'Passed' for r in rolls[:n])
    message: "The {roll.step} check cannot be rolled until the Chassis check is passed."
    hint: Put a Chassis check with more Successes than Failures before this one.
  - id: already-passed
    each: n in range(len(rolls)) for roll in rolls[n:n + 1]
    assert: not any(r.step == roll.step and r.result == 'Passed' for r in rolls[:n])
    message: "The {roll.step} check has already been passed, and only a failed check is rolled again."
    hint: Remove this check, or change its step.
  - id: not-a-transformer
    assert: not other_form or 'Frame Shift' in traits
    at: other_form
    message: Only a mecha with Frame Shift has another form.
    hint: Spend 2 Triumph on Transformer in the Chassis check, or leave this empty.

x-examples:
  # Triumph pays for the dearer option, whichever is listed first.
  - given:
      chassis: 1st Generation
      rolls: [{step: Chassis, successes: 1, advantage: 2, triumph: 1, spends: [Extra Hard Point, Efficient Construction]}]
    expect: {hard_points: 7, cost: 5000}
  - given: {chassis: 1st Generation, rolls: [{step: Chassis, successes: 20}]}
    expect: {build_hours: 24}
  - given: {chassis: 1st Generation, rolls: [{step: Chassis, successes: 1, rushed: 5}]}
    expect: {build_hours: 12}
  - given:
      chassis: 1st Generation
      rolls: [{step: Chassis, successes: 1, advantage: 4, spends: [Extra Hard Point, Extra Hard Point]}]
    fails: [over-limit]
