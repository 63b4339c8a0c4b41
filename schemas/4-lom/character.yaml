title: Character
description: Pick a species and a class, then roll for your space artifacts.
x-plural: Characters
x-builder: true
x-columns: [species, class, templates, force_points, initiative]
required: [species, class]
properties:
  species:
    title: Species
    description: Droids have no force points; everyone else starts with 1.
    x-ref: species
    examples: [Human]
  class:
    title: Class
    description: Force Users gain force points with each template, and Scoundrels gain initiative.
    x-ref: class
    examples: [Scoundrel]
  templates:
    title: Templates
    description: How many of your class's templates you have, from 1 (A alone) to 4 (A to D).
    type: integer
    minimum: 1
    maximum: 4
    default: 1
  weapons:
    title: Weapon training
    description: Modern weapons (blasters, vibro-knives) or elegant ones (lightsabers, blowguns). The other sort is at -4.
    enum: [Modern, Elegant]

  hit_points:
    title: Hit points
    description: Everyone has 8, and gets them all back by resting for eight hours.
    type: integer
    x-formula: "8"
    x-track: true
    x-group: In play
  force_points:
    title: Force points
    description: Spend one to move a d20 roll up or down by 1d6. Enter a number only if your DM rules differently.
    type: integer
    minimum: 0
    x-default: 1 + templates * entry["class"].force_points_per_template if species.has_force_points else 0
    x-track: true
    x-group: In play
  initiative:
    title: Initiative
    description: Your class's bonus for each template that you have.
    type: integer
    x-formula: templates * entry["class"].initiative_per_template
    x-show: "{value:+}"
    x-group: In play
  abilities:
    title: Abilities
    description: All that your species, class and templates let you do.
    type: array
    items: {x-ref: ability}
    x-formula: species.abilities + entry["class"].abilities + gained + ([power] if power else [])
    x-group: In play
  gained:
    title: Templates gained
    description: The class's templates that the character has reached.
    type: array
    items: {x-ref: ability}
    x-formula: entry["class"].templates[:templates]
    x-hidden: true

  school:
    title: School
    description: Force Users only. The state endorses Jedi schools and forbids Sith ones.
    enum: [Jedi, Sith]
    x-group: The Force
  power:
    title: Chosen power
    description: A Force User picks one on reaching template C.
    x-ref: ability
    x-where: any(it in t.choices for t in gained)
    x-group: The Force
  student:
    title: Student
    description: A Force User gains one at template C. Pick your school first, so that you roll on its table.
    type: string
    format: markdown
    x-roll: "'Edgy Sith Apprentice' if school == 'Sith' else 'Doofy Padawan'"
    x-group: The Force
  technique:
    title: Force technique
    description: A Force User invents one with the DM at template D.
    type: string
    format: markdown
    x-group: The Force

  equipment:
    title: Equipment
    description: Your class's starting kit, until you write in something else.
    type: string
    format: markdown
    x-default: entry["class"].equipment
    x-group: Details
  artifacts:
    title: Space artifacts
    description: A Force User starts with one and a Scoundrel with two. Roll for each.
    type: array
    items:
      title: Artifact
      type: string
      format: markdown
      x-roll: "'Space Artifacts'"
    x-group: Details
  languages:
    title: Languages
    description: Your species' languages, until you write in more.
    type: string
    x-default: species.languages
    x-group: Details
  stats:
    title: Stats
    description: Whatever stats your base game uses.
    type: string
    format: markdown
    x-group: Details

x-checks:
  - id: power-not-chosen
    level: warning
    each: t in gained if t.choices
    assert: power is not None
    at: templates
    message: "{t.name} offers a choice of power, and none is chosen."
    hint: "Set the chosen power to {join([c.name for c in t.choices], ' or ')}."
  - id: student-too-soon
    assert: not student or any(t.student for t in gained)
    at: student
    message: None of this character's templates brings a student.
    hint: A student comes with a Force User's third template. Leave this empty until then.
  - id: technique-too-soon
    assert: not technique or any(t.technique for t in gained)
    at: technique
    message: None of this character's templates brings a force technique.
    hint: A technique comes with a Force User's fourth template. Leave this empty until then.
  - id: starting-artifacts
    level: warning
    assert: templates > 1 or len(artifacts) <= entry["class"].artifacts
    at: artifacts
    message: "This character has {len(artifacts)} space artifacts, and a new {entry['class'].name} gets {entry['class'].artifacts}."
    hint: "Drop {len(artifacts) - entry['class'].artifacts}, unless you found them in play."
  - id: no-force-points
    level: warning
    assert: not species or species.has_force_points or not entry["class"].force_points_per_template or force_points > 0
    at: species
    message: "A {species.name} has no force points, yet the {entry['class'].name} class grants them. The rules do not say which wins."
    hint: "Ask your DM. If the class wins, set force points to {templates * entry['class'].force_points_per_template}."

x-examples:
  - {given: {species: Human, class: Force User, templates: 2}, expect: {hit_points: 8, force_points: 3, initiative: 0}}
  - {given: {species: Alien, class: Scoundrel, templates: 4}, expect: {force_points: 1, initiative: 8}}
  - {given: {species: Droid, class: Scoundrel}, expect: {force_points: 0, initiative: 2}}
  - {given: {species: Droid, class: Force User}, expect: {force_points: 0}, fails: [no-force-points]}
