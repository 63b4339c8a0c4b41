title: Crew role
description: A station aboard a mech, which decides what its holder can do on a turn.
x-plural: Crew roles
x-columns: [cover, boarding_order]
required: [cover]
properties:
  cover:
    title: Cover
    description: How well the mech shields this station from personal ranged weapons.
    enum: [Superior cover, Out of sight, Exposed]
    examples: [Superior cover]
  boarding_order:
    title: Boarding order
    description: When boarders usually meet this role in a fight without a map; 1 is first.
    type: integer
    minimum: 1
