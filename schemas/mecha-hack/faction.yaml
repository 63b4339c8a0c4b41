title: Faction
description: One of the powers of a setting.
x-plural: Factions
x-columns: [leader]
properties:
  leader: {title: Leader, description: Who commands it., type: string}
