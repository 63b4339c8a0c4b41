title: Pilot
description: The person in the cockpit, who raises some attributes and brings one ability.
x-plural: Pilots
properties:
  power: {title: Power bonus, description: Added to a new mecha's Power., type: integer, x-show: "{value:+}"}
  mobility: {title: Mobility bonus, description: Added to a new mecha's Mobility., type: integer, x-show: "{value:+}"}
  system: {title: System bonus, description: Added to a new mecha's System., type: integer, x-show: "{value:+}"}
  presence: {title: Presence bonus, description: Added to a new mecha's Presence., type: integer, x-show: "{value:+}"}
  abilities: {$ref: _fields.yaml#/$defs/abilities, description: What this pilot alone can do. The usual number is one.}
