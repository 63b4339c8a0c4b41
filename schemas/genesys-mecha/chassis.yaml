title: Chassis
description: The frame that a design starts from, and what it takes to build.
x-plural: Chassis
x-columns: [hull_threshold, hard_points, cost, difficulty, days]
required: [silhouette, hull_threshold, hard_points, cost, difficulty_dice, days]
properties:
  silhouette:
    title: Silhouette
    description: How big the mecha is.
    type: integer
    minimum: 0
    examples: [3]
  crew:
    title: Crew
    description: How many it seats, counting the pilot.
    type: integer
    minimum: 1
    default: 1
  hull_threshold:
    title: Hull threshold
    description: The hull threshold before any options.
    type: integer
    minimum: 1
    examples: [20]
  hard_points:
    title: Hard points
    description: Room for customization.
    type: integer
    minimum: 0
    examples: [5]
  traits:
    title: Traits
    description: The traits that every mecha on this chassis has.
    type: array
    items: {x-ref: trait}
    x-expand: false
  cost:
    title: Cost
    description: The worth of the materials, in Currency.
    type: integer
    minimum: 0
    examples: [20000]
    x-show: "{value:,} Currency"
    x-group: Construction
  difficulty:
    title: Difficulty
    description: The difficulty of the Mechanics check to build it.
    type: string
    x-formula: lookup('Difficulties', difficulty_dice, 'Difficulty')
    x-group: Construction
  difficulty_dice:
    title: Difficulty dice
    description: The number of Difficulty dice in that check.
    type: integer
    minimum: 0
    maximum: 5
    examples: [4]
    x-group: Construction
  days:
    title: Time
    description: Days of work, before the dice add or save any.
    type: integer
    minimum: 1
    examples: [10]
    x-show: "{value} days"
    x-group: Construction
  materials:
    title: Special materials
    description: What the builder needs that Currency cannot buy.
    type: string
    format: markdown
    x-group: Construction
