title: Pilot action
description: Something that the pilot can make the mech do.
x-plural: Pilot actions
x-columns: [action]
required: [action]
properties:
  action:
    title: Action
    description: What it costs the pilot.
    enum: [Standard, Move, Varies]
    examples: [Standard]
