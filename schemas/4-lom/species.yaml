title: Species
description: What sort of being a character is.
x-plural: Species
x-columns: [has_force_points, languages]
properties:
  has_force_points:
    title: Has force points
    description: Whether the species can have force points at all.
    type: boolean
    default: true
  languages:
    title: Languages
    description: What a new character speaks.
    type: string
    examples: [Basic]
  abilities:
    title: Abilities
    description: What every member of the species can do.
    type: array
    items: {x-ref: ability}
