title: Size
description: How big a mech is, which sets its base speed.
x-plural: Sizes
x-columns: [base_speed]
required: [base_speed]
properties:
  base_speed:
    title: Base speed
    description: Hexes that a mech of this size walks with an Engines score of 0.
    type: integer
    minimum: 0
    examples: [25]
    x-show: "{value} hexes"
