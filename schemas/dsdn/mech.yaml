title: Mech
description: Pick a size and four scores, and the rest of the sheet is worked out for you.
x-plural: Mechs
x-builder: true
x-columns: [size, operator_level, hull_points, speed, initiative, reactor_points]
required: [size, hull, engines, reactor, systems]
properties:
  size:
    title: Size
    description: Gargantuan mechs start at speed 35, and all others at 25.
    x-ref: size
    examples: [Medium]
  operator_level:
    title: Operator level
    description: Each level gives 3 points for the four scores. Leave it empty to build without a limit.
    type: integer
    minimum: 1
  overloaded:
    title: Overloaded
    description: Carrying more than its towing capacity, which takes 3 from Engines.
    type: boolean

  hull:
    title: Hull
    description: Toughness and brute force. Sets hull points and integrity points.
    type: integer
    examples: [3]
    x-show: "{value:+}"
    x-group: Scores
  engines:
    title: Engines
    description: Movement. Sets speed, evasion and engagement, and helps initiative.
    type: integer
    examples: [2]
    x-show: "{value:+}"
    x-group: Scores
  reactor:
    title: Reactor
    description: Power. Sets Reactor points, and with Engines sets space speed.
    type: integer
    examples: [2]
    x-show: "{value:+}"
    x-group: Scores
  systems:
    title: Systems
    description: The computer core. Sets program slots, Systems points and scans, and helps initiative.
    type: integer
    examples: [2]
    x-show: "{value:+}"
    x-group: Scores
  score_budget:
    title: Score budget
    description: Operator level × 3.
    type: integer
    x-formula: 3 * operator_level
    x-group: Scores
  points_left:
    title: Left to spend
    description: The budget, less the four scores.
    type: integer
    x-formula: score_budget - (hull + engines + reactor + systems)
    x-group: Scores
  effective_engines:
    title: Engines in play
    description: Engines, less 3 while overloaded.
    type: integer
    x-formula: engines - 3 if overloaded else engines
    x-hidden: true

  hull_points:
    title: Hull points
    description: 60 + 10 × Hull.
    type: integer
    x-formula: 60 + 10 * hull
    x-track: true
    x-group: Points
  integrity_points:
    title: Integrity points
    description: Hull ÷ 3, rounded down, and never below 0.
    type: integer
    x-formula: max(0, hull // 3)
    x-track: true
    x-group: Points
  reactor_points:
    title: Reactor points
    description: Reactor ÷ 2, rounded down, and never below 0.
    type: integer
    x-formula: max(0, reactor // 2)
    x-track: true
    x-group: Points
  systems_points:
    title: Systems points
    description: Systems ÷ 2, rounded down, and never below 0.
    type: integer
    x-formula: max(0, systems // 2)
    x-track: true
    x-group: Points

  initiative:
    title: Initiative
    description: (Engines + Systems) ÷ 3, rounded down.
    type: integer
    x-formula: (effective_engines + systems) // 3
    x-show: "{value:+}"
    x-group: Combat
  evasion:
    title: Evasion
    description: Engines ÷ 2, rounded down. Add it to a d20 to evade an engagement.
    type: integer
    x-formula: effective_engines // 2
    x-show: "{value:+}"
    x-roll: "f'd20{evasion:+}'"
    x-group: Combat
  engagement:
    title: Engagement
    description: The same as Engines. Add it to engagement rolls.
    type: integer
    x-formula: effective_engines
    x-show: "{value:+}"
    x-group: Combat
  passive_scan:
    title: Passive scan
    description: 10 + Systems.
    type: integer
    x-formula: 10 + systems
    x-group: Combat
  active_scan:
    title: Active scan
    description: A d20 plus Systems.
    type: string
    format: dice
    x-formula: "None if systems is None else f'd20{systems:+}'"
    x-group: Combat

  speed:
    title: Speed
    description: Base speed + 5 × Engines, and never below 0. A hex is 15 feet.
    type: integer
    x-formula: max(0, size.base_speed + 5 * effective_engines)
    x-show: "{value} hexes"
    x-group: Movement
  space_speed:
    title: Space speed
    description: Engines × Reactor × 10,000 km a turn. It is 0 unless both scores are above 0.
    type: integer
    x-formula: max(0, effective_engines) * max(0, reactor) * 10000
    x-show: "{value:,} km"
    x-group: Movement
  space_speed_per_second:
    title: Per second
    description: Space speed ÷ 10.
    type: integer
    x-formula: space_speed // 10
    x-show: "{value:,} km"
    x-group: Movement

  hull_cr:
    title: Hull CR
    description: 12 + Hull.
    type: integer
    x-formula: 12 + hull
    x-group: Challenge ratings
  engines_cr:
    title: Engines CR
    description: 12 + Engines.
    type: integer
    x-formula: 12 + effective_engines
    x-group: Challenge ratings
  reactor_cr:
    title: Reactor CR
    description: 12 + Reactor.
    type: integer
    x-formula: 12 + reactor
    x-group: Challenge ratings
  systems_cr:
    title: Systems CR
    description: 12 + Systems.
    type: integer
    x-formula: 12 + systems
    x-group: Challenge ratings

  program_slots:
    title: Program slots
    description: Systems × 2, and never below 0.
    type: integer
    x-formula: max(0, 2 * systems)
    x-group: Loadout
  reactor_draw:
    title: Reactor points drawn
    description: What it takes to equip all the artillery and run each loaded program once.
    type: integer
    x-formula: sum(a.reactor_cost for a in artillery) + sum(p.reactor_cost for p in programs)
    x-group: Loadout
  reactor_shortfall:
    title: Reactor points short
    description: How many more Reactor points the whole loadout needs.
    type: integer
    x-formula: max(0, reactor_draw - reactor_points)
    x-hidden: true
  artillery:
    title: Artillery
    description: Equipped artillery. Its total cost must fit within your Reactor points.
    type: array
    items: {x-ref: artillery}
    x-group: Loadout
  programs:
    title: Loaded programs
    description: Programs in the computer core, one to a slot.
    type: array
    items: {x-ref: program}
    x-group: Loadout
  stored_programs:
    title: Stored programs
    description: Programs that you own but have not loaded. They take no slot and draw no points.
    type: array
    items: {x-ref: program}
    x-group: Loadout

x-checks:
  - id: score-budget
    assert: points_left >= 0
    at: operator_level
    message: "The four scores add up to {score_budget - points_left}, but operator level {operator_level} gives only {score_budget}."
    hint: "Take {-points_left} off the scores, or reach operator level {ceil((score_budget - points_left) / 3)}."
  - id: program-slots
    assert: systems is None or len(programs) <= program_slots
    at: programs
    message: "Systems {systems:+} gives {program_slots} program slots, too few for the {len(programs)} loaded."
    hint: "Move {len(programs) - program_slots} to stored programs, or raise Systems to {ceil(len(programs) / 2)}."
  - id: artillery-points
    assert: reactor is None or sum(a.reactor_cost for a in artillery) <= reactor_points
    at: artillery
    message: "This artillery needs {sum(a.reactor_cost for a in artillery)} RP, and the mech has {reactor_points}."
    hint: "Unequip something, or raise Reactor to {2 * sum(a.reactor_cost for a in artillery)}."
  - id: reactor-points
    level: warning
    assert: reactor is None or not any(p.reactor_cost for p in programs) or reactor_shortfall == 0
    at: programs
    message: "The loadout draws {reactor_draw} RP and the mech has {reactor_points}, so it cannot run every program before a shutdown."
    hint: "Store a program, or find {reactor_shortfall} more RP by raising Reactor to {2 * reactor_draw}."
  - id: systems-points
    level: warning
    assert: systems is None or sum(p.systems_cost for p in programs) <= systems_points
    at: programs
    message: "The programs draw {sum(p.systems_cost for p in programs)} SP and the mech has {systems_points}, so it cannot run them all before a shutdown."
    hint: "Store a program, or raise Systems to {2 * sum(p.systems_cost for p in programs)}."
  - id: integrity-points
    level: warning
    assert: hull is None or sum(p.integrity_cost for p in programs) <= integrity_points
    at: programs
    message: "The programs draw {sum(p.integrity_cost for p in programs)} IP and the mech has {integrity_points}, so it cannot run them all before a shutdown."
    hint: "Store a program, or raise Hull to {3 * sum(p.integrity_cost for p in programs)}."

# The source's fifteen worked examples, in its order.
x-examples:
  - {given: {hull: 1}, expect: {hull_points: 70}}
  - {given: {hull: -1}, expect: {hull_points: 50}}
  - {given: {hull: 7}, expect: {integrity_points: 2}}
  - {given: {size: Medium, engines: 5}, expect: {speed: 50}}
  - {given: {size: Medium, engines: -3}, expect: {speed: 10}}
  - {given: {engines: 1, reactor: 0}, expect: {space_speed: 0}}
  - {given: {engines: -5, systems: 8}, expect: {initiative: 1}}
  - {given: {engines: 3}, expect: {evasion: 1}}
  - {given: {reactor: 5}, expect: {reactor_points: 2}}
  - {given: {systems: 4}, expect: {program_slots: 8}}
  - {given: {systems: 3}, expect: {systems_points: 1}}
  - {given: {systems: 5}, expect: {passive_scan: 15}}
  - given: {reactor: 7, programs: [Smite Cannon, Isyan Blitz]}
    expect: {reactor_points: 3, reactor_shortfall: 3}
    fails: [reactor-points]
  - given: {reactor: 7, artillery: [Boom Tube]}
    expect: {reactor_draw: 3, reactor_shortfall: 0}
  - given: {reactor: 7, artillery: [Disrupter Cannon, Xenorian Deflector Grid]}
    expect: {reactor_draw: 3, reactor_shortfall: 0}
