title: Location
description: A place in a setting.
x-plural: Locations
x-columns: [held_by]
properties:
  held_by: {title: Held by, description: The faction that controls it., x-ref: faction}
