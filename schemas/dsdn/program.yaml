title: Program
description: A special action that fills one program slot and draws ability points when it runs.
x-plural: Programs
x-columns: [reactor_cost, systems_cost, integrity_cost]
properties:
  reactor_cost:
    title: Reactor points
    description: The RP that it draws.
    type: integer
    minimum: 0
    examples: [2]
  systems_cost:
    title: Systems points
    description: The SP that it draws.
    type: integer
    minimum: 0
  integrity_cost:
    title: Integrity points
    description: The IP that it draws.
    type: integer
    minimum: 0
