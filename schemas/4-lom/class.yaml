title: Class
description: A calling, gained one template at a time from A to D.
x-plural: Classes
x-columns: [force_points_per_template, initiative_per_template, artifacts]
properties:
  force_points_per_template:
    title: Force points per template
    description: Added to force points for each template that a character has.
    type: integer
    default: 0
    x-show: "{value:+}"
  initiative_per_template:
    title: Initiative per template
    description: Added to initiative for each template that a character has.
    type: integer
    default: 0
    x-show: "{value:+}"
  artifacts:
    title: Starting artifacts
    description: How many space artifacts a new character has.
    type: integer
    minimum: 0
    default: 0
  equipment:
    title: Starting equipment
    description: What a new character carries, besides space artifacts.
    type: string
    format: markdown
  abilities:
    title: Class abilities
    description: What the class gives however many templates a character has.
    type: array
    items: {x-ref: ability}
  templates:
    title: Templates
    description: The four templates, in order from A to D.
    type: array
    maxItems: 4
    items: {x-ref: ability}
