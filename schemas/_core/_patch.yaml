title: Patch
description: A house rule, which changes an entry in place.
required: [target]
properties:
  target: {type: string, description: The entry to change.}
  why: {type: string, format: markdown, description: "The reason, which readers see."}
  set: {$ref: _entry.yaml#/properties/set}
  add: {$ref: _entry.yaml#/properties/add}
  remove: {$ref: _entry.yaml#/properties/remove}
  secret: {type: boolean, description: "With true, only the GM's edition has the target."}
  ban: {type: boolean, description: "With true, the target is out of play, and keeps its page."}
  waive: {$ref: _entry.yaml#/properties/waive}
