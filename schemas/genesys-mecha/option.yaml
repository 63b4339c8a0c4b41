title: Option
description: A way to spend the symbols from a construction check, for better or for worse.
x-plural: Options
x-columns: [steps, outcome, price, limit]
required: [steps]
properties:
  price:
    title: Price
    description: The symbols that buy it.
    type: string
    x-formula: >-
      join([f'{advantage} Advantage' if advantage else None, f'{triumph} Triumph' if triumph else None,
      f'{threat} Threat' if threat else None, f'{despair} Despair' if despair else None], ' or ')
  steps:
    title: Step
    description: The checks whose symbols can buy it.
    type: array
    minItems: 1
    items: {$ref: "_shared.yaml#/$defs/step"}
    examples: [[Chassis]]
  outcome:
    title: Outcome
    description: Advantage and Triumph buy benefits; Threat and Despair buy flaws.
    enum: [Benefit, Flaw]
    x-formula: "'Flaw' if despair else 'Benefit'"
  limit:
    title: Limit
    description: How often one design can take it. Leave it empty for no limit.
    type: integer
    minimum: 1
    x-show: "{value} per mecha"
  advantage:
    title: Advantage
    description: Its price in Advantage. One Triumph always buys it too.
    type: integer
    minimum: 1
    examples: [2]
    x-hidden: true
  triumph:
    title: Triumph
    description: Its price in Triumph.
    type: integer
    minimum: 1
    x-default: 1 if advantage else None
    x-hidden: true
  threat:
    title: Threat
    description: Its price in Threat. One Despair always buys it too.
    type: integer
    minimum: 1
    x-hidden: true
  despair:
    title: Despair
    description: Its price in Despair.
    type: integer
    minimum: 1
    x-default: 1 if threat else None
    x-hidden: true

  choices:
    title: Applies to one of
    description: The zones or thresholds that the buyer chooses between.
    type: array
    items: {$ref: "_shared.yaml#/$defs/choice"}
    x-group: Effect
  grants:
    title: Grants
    description: A trait that the mecha gains, or whose rating rises by 1.
    x-ref: trait
    x-group: Effect
  critical_hit:
    title: Risks critical hit
    description: The critical hit that the GM may later inflict.
    type: string
    x-group: Effect
  hull_threshold:
    title: Hull threshold
    description: Added to the hull threshold.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  strain_threshold:
    title: Strain threshold
    description: Added to the strain threshold.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  silhouette:
    title: Silhouette
    description: Added to silhouette.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  crew:
    title: Seats
    description: Added to the room for crew and passengers.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  hard_points:
    title: Hard points
    description: Added to hard points.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  encumbrance:
    title: Encumbrance
    description: Added to encumbrance.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  brawn:
    title: Brawn
    description: Added to Brawn.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  unarmed_damage:
    title: Unarmed damage
    description: Added to unarmed Clash damage.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  armor:
    title: Armor
    description: Added to Armor.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  handling:
    title: Handling
    description: Added to Handling.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  melee_defense:
    title: Melee defense
    description: Added to melee defense in the chosen zone, or in all zones if there is no choice.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  ranged_defense:
    title: Ranged defense
    description: Added to ranged defense in the chosen zone, or in all zones if there is no choice.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  speed:
    title: Speed
    description: Added to top speed.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  unwieldy:
    title: Unwieldy
    description: Added to the Unwieldy rating.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  cost_percent:
    title: Cost
    description: The change in cost, as a percentage of the chassis's cost.
    type: integer
    x-show: "{value:+}%"
    x-group: Effect
  builder_strain:
    title: Builder's strain
    description: Strain that the builder suffers.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  builder_boost:
    title: Builder's Boost dice
    description: Boost dice on the builder's next check with the same skill.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  later_upgrades:
    title: Later upgrades
    description: Difficulty upgrades owed to one of the customization checks.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  rebuild_difficulty:
    title: Difficulty to build again
    description: The change in difficulty for later mecha on the same chassis.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  repair_difficulty:
    title: Difficulty to repair
    description: The change in difficulty of checks to repair the mecha.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  attachment_difficulty:
    title: Difficulty of attachments
    description: How much harder or easier it is to work on attachments.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  piloting_difficulty:
    title: Difficulty to pilot
    description: The change in difficulty of Driving and Piloting checks.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  attacker_boost:
    title: Attackers' Boost dice
    description: Boost dice on Clash checks against the mecha in the chosen zone.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  critical_modifier:
    title: Critical hit rolls
    description: Added to critical hit rolls against the mecha.
    type: integer
    x-show: "{value:+}"
    x-group: Effect
  quirk:
    title: Quirk
    description: Whether it leaves a lasting rule that no figure in the stat block shows.
    type: boolean
    x-formula: >-
      any([critical_hit, repair_difficulty, attachment_difficulty, piloting_difficulty, attacker_boost, critical_modifier])
    x-hidden: true

x-checks:
  - id: one-price
    assert: (triumph is None) != (despair is None)
    message: "{name} needs a price in good symbols or in bad ones, and not in both."
    hint: Give advantage or triumph for a benefit, and threat or despair for a flaw.
  - id: single-symbol
    assert: (not advantage or triumph == 1) and (not threat or despair == 1)
    message: "{name} has a price in Advantage or Threat, so a single Triumph or Despair must buy it too."
    hint: Leave triumph and despair out, or make one of them the only price.
