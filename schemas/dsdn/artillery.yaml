title: Artillery
description: Heavy equipment that needs Reactor points to be equipped.
x-plural: Artillery
x-columns: [reactor_cost, light]
required: [reactor_cost]
properties:
  reactor_cost:
    title: Reactor points
    description: The RP that it takes to equip.
    type: integer
    minimum: 0
    examples: [1]
  light:
    title: Light artillery
    description: Whether it is classed as light.
    type: boolean
