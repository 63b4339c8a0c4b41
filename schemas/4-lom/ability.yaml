title: Ability
description: Something that a character can do, thanks to a species, a class or one of its templates.
x-plural: Abilities
x-columns: [template]
properties:
  template:
    title: Template
    description: The class template that this ability is, if it is one.
    enum: [A, B, C, D]
  student:
    title: Brings a student
    description: Whether a padawan or an apprentice comes with it.
    type: boolean
  technique:
    title: Brings a technique
    description: Whether it lets the player invent a force technique.
    type: boolean
  choices:
    title: Choose one
    description: Abilities of which a character who has this one picks one.
    type: array
    items: {x-ref: ability}
