title: Trip attempt
description: Works out both sides' bonuses when a crowd tries to pull a mech over.
x-plural: Trip attempts
x-builder: true
x-columns: [size, crowd_bonus, mech_bonus]
required: [size]
properties:
  leader_strength:
    title: Leader's Strength
    description: The Strength modifier of the strongest attacker.
    type: integer
    default: 0
    x-show: "{value:+}"
    x-group: The crowd
  by_hand:
    title: Rocking it by hand
    description: Attackers standing next to the mech. Count the leader here or on the ropes.
    type: integer
    minimum: 0
    x-group: The crowd
  on_ropes:
    title: Hauling on ropes
    description: Attackers whose grappling hooks have caught, all pulling the same way.
    type: integer
    minimum: 0
    x-group: The crowd
  helpers:
    title: Helpers who passed
    description: Attackers besides the leader who made their DC 10 Strength check.
    type: integer
    minimum: 0
    default: 0
    x-group: The crowd
  size:
    title: Size
    description: Each size above Medium is worth +4 to the mech.
    enum: [Medium, Large, Huge, Gargantuan]
    examples: [Huge]
    x-group: The mech
  mech_strength:
    title: Mech's Strength
    description: The mech's Strength bonus.
    type: integer
    default: 0
    x-show: "{value:+}"
    x-group: The mech
  other_modifiers:
    title: Other modifiers
    description: From maneuverability and construction, or -4 for a damaged gyroscope or leg relay.
    type: integer
    default: 0
    x-show: "{value:+}"
    x-group: The mech
  face:
    title: Face
    description: One side of the square that the mech stands in, in feet.
    type: integer
    minimum: 5
    multipleOf: 5
    x-show: "{value} ft"
    x-group: The mech
  room:
    title: Room beside it
    description: How many Medium attackers fit around the mech, corners included.
    type: integer
    x-group: Result
    x-formula: 4 * (face // 5) + 4
  crowd_bonus:
    title: Crowd's trip check
    description: The leader's Strength, and +2 for each helper who passed.
    type: integer
    x-group: Result
    x-formula: leader_strength + 2 * helpers
    x-show: "{value:+}"
    x-roll: "f'd20{crowd_bonus:+}'"
  mech_bonus:
    title: Mech's trip check
    description: Its Strength, its size bonus and its other modifiers.
    type: integer
    x-group: Result
    x-formula: mech_strength + lookup('Size Modifiers', size, 'Trip check') + other_modifiers
    x-show: "{value:+}"
    x-roll: "f'd20{mech_bonus:+}'"
  rope_bonus:
    title: Mech's check to tear free
    description: Its side of the opposed Strength check to jerk a rope from a puller's hands.
    type: integer
    x-group: Result
    x-formula: mech_strength + lookup('Size Modifiers', size, 'Tearing free')
    x-show: "{value:+}"
    x-roll: "f'd20{rope_bonus:+}'"
x-checks:
  - id: no-room
    assert: by_hand <= room
    at: by_hand
    message: "Only {room} Medium attackers fit around a {face} ft face, not {by_hand}."
    hint: "Put the other {by_hand - room} on ropes."
  - id: too-many-helpers
    assert: not (by_hand or on_ropes) or helpers < sum([by_hand, on_ropes])
    at: helpers
    message: "The crowd numbers {sum([by_hand, on_ropes])} with its leader, so {helpers} cannot have helped."
    hint: "Enter {sum([by_hand, on_ropes]) - 1} at most; the leader makes the trip check instead of helping."
x-examples:
  - {given: {face: 10}, expect: {room: 12}}
  - {given: {leader_strength: 3, helpers: 5}, expect: {crowd_bonus: 13}}
  - {given: {size: Gargantuan, mech_strength: 8, other_modifiers: -4}, expect: {mech_bonus: 16, rope_bonus: 12}}
  - {given: {face: 10, by_hand: 13}, fails: [no-room]}
