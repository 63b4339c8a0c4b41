# A kind of entry, named after this file. Copy it to make another.
title: Creature
description: Something that the characters may have to fight.
x-columns: [level, health]  # the columns and filters of its list
required: [level]
properties:  # every entry also has a name, text, tags and more
  level:
    title: Level
    description: How dangerous it is, from 1 to 5.
    type: integer
    minimum: 1
    maximum: 5
  health:
    title: Health
    description: Leave this out to have it follow from the level.
    type: integer
    x-default: 4 + 3 * level  # a formula
    x-track: true  # the GM screen gives it a counter
  attacks:
    title: Attacks
    description: What it does when it strikes back.
    type: array
    examples: [[{name: Claw, damage: 1d6}]]  # what `hardpoint new` starts with
    items:
      required: [name, damage]
      properties:
        name: {type: string, description: What the attack is called.}
        damage: {type: string, format: dice, description: The health that it costs.}
x-checks:  # your own rules, which every entry is held to
  - id: hits-too-hard
    level: warning
    each: a in attacks
    assert: mean(a.damage) <= 2 + 2 * level
    message: "{a.name} averages {mean(a.damage)}, which is a lot for level {level}."
