title: Short crew
description: Works out how fast a mech goes when some of its laborers are missing.
x-plural: Short crews
x-builder: true
x-columns: [top_speed, laborers_needed, laborers_working, speed]
required: [top_speed, laborers_needed, laborers_working]
properties:
  top_speed:
    title: Top speed
    description: The mech's speed with every laborer at work.
    type: integer
    minimum: 0
    examples: [10]
  laborers_needed:
    title: Laborers needed
    description: The size of a full gang.
    type: integer
    minimum: 1
    examples: [6]
  laborers_working:
    title: Laborers working
    description: How many are at their posts now.
    type: integer
    minimum: 0
    examples: [3]
  speed:
    title: Speed
    description: Top speed times the share of the gang at work, rounded down. Spare laborers add nothing.
    type: integer
    x-group: Result
    x-formula: top_speed * min(laborers_working, laborers_needed) // laborers_needed
  stalled:
    title: Stalled
    description: With nobody at work the mech cannot move, and only separately mounted weapons can attack.
    type: boolean
    x-group: Result
    x-formula: laborers_working == 0
x-examples:
  - {given: {top_speed: 10, laborers_needed: 6, laborers_working: 3}, expect: {speed: 5}}
  - {given: {top_speed: 10, laborers_needed: 6, laborers_working: 0}, expect: {speed: 0, stalled: true}}
  - {given: {top_speed: 10, laborers_needed: 6, laborers_working: 9}, expect: {speed: 10}}
