# Foundry 13's rules for the fields that a module writes. Keys that Foundry would drop are refused.
$defs:
  id: {type: string, pattern: "^[A-Za-z0-9]{16}$"}
  ids: {type: array, uniqueItems: true, items: {$ref: "#/$defs/id"}}
  name: {type: string, pattern: '\S'}
  package: {type: string, pattern: "^[A-Za-z0-9_-]+$", not: {pattern: "^(con|prn|aux|nul|com[0-9]|lpt[0-9])$"}}
  image: {type: string, pattern: '\.(png|jpe?g|gif|webp|svg)$'}
  record:
    required: [_id, _stats, flags]
    properties:
      _id: {$ref: "#/$defs/id"}
      _stats: {const: {coreVersion: "13.341"}}
      flags: {type: object, propertyNames: {$ref: "#/$defs/package"}, additionalProperties: {type: object}}
  named:
    $ref: "#/$defs/record"
    required: [name, sort]
    properties: {name: {$ref: "#/$defs/name"}, sort: {type: integer}}
  placed:
    $ref: "#/$defs/named"
    required: [folder]
    properties: {folder: {anyOf: [{$ref: "#/$defs/id"}, {type: "null"}]}}
  typed:
    required: [type, system, effects]
    properties:
      type: {$ref: "#/$defs/name"}
      img: {$ref: "#/$defs/image"}
      system: {type: object}
      effects: {const: []}

  folders:
    $ref: "#/$defs/placed"
    unevaluatedProperties: false
    required: [type, sorting]
    properties:
      type: {enum: [Actor, Item, JournalEntry, RollTable]}
      sorting: {enum: [a, m]}
      color: {type: "null"}
  journal:
    $ref: "#/$defs/placed"
    unevaluatedProperties: false
    required: [pages]
    properties: {pages: {$ref: "#/$defs/ids"}, categories: {const: []}}
  journal.pages:
    $ref: "#/$defs/named"
    unevaluatedProperties: false
    required: [type, text]
    properties:
      type: {const: text}
      title: {properties: {show: {type: boolean}, level: {type: integer, minimum: 1, maximum: 6}}}
      text: {required: [format, content], properties: {format: {const: 1}, content: {type: string}}}
  tables:
    $ref: "#/$defs/placed"
    unevaluatedProperties: false
    required: [formula, results]
    properties:
      description: {type: string}
      img: {$ref: "#/$defs/image"}
      formula: {type: string, pattern: "^[-+*()0-9dkhl]+$"}
      replacement: {const: true}
      displayRoll: {type: boolean}
      results: {$ref: "#/$defs/ids", minItems: 1}
  tables.results:
    $ref: "#/$defs/record"
    unevaluatedProperties: false
    required: [type, name, weight, range]
    properties:
      type: {enum: [text, document]}
      name: {type: string}
      description: {type: string}
      documentUuid: {type: string, pattern: '^Compendium\.[\w-]+\.[\w-]+\.RollTable\.[A-Za-z0-9]{16}$'}
      weight: {type: integer, minimum: 1}
      range: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}
      drawn: {const: false}
    if: {properties: {type: {const: document}}}
    then: {required: [documentUuid]}
    else: {not: {required: [documentUuid]}}
  actors:
    allOf: [{$ref: "#/$defs/placed"}, {$ref: "#/$defs/typed"}]
    unevaluatedProperties: false
    required: [items]
    properties: {items: {$ref: "#/$defs/ids"}, prototypeToken: {type: object}}
  actors.items:
    allOf: [{$ref: "#/$defs/named"}, {$ref: "#/$defs/typed"}]
    unevaluatedProperties: false
  items:
    allOf: [{$ref: "#/$defs/placed"}, {$ref: "#/$defs/typed"}]
    unevaluatedProperties: false

  manifest:
    required: [id, title, version, compatibility, packs]
    properties:
      id: {$ref: "#/$defs/package"}
      title: {$ref: "#/$defs/name"}
      version: {type: string, pattern: "^[^'\"<>&]+$"}
      authors: {type: array, items: {required: [name], properties: {name: {$ref: "#/$defs/name"}}}}
      url: {$ref: "#/$defs/name"}
      manifest: {type: string, pattern: "^https?://.+"}
      download: {type: string, pattern: "^https?://.+"}
      packs:
        type: array
        items:
          required: [name, label, path, type]
          properties:
            name: {$ref: "#/$defs/package"}
            label: {$ref: "#/$defs/name"}
            type: {enum: [Actor, Item, JournalEntry, RollTable]}
            ownership:
              propertyNames: {enum: [PLAYER, TRUSTED, ASSISTANT, GAMEMASTER]}
              additionalProperties: {enum: [NONE, LIMITED, OBSERVER, OWNER]}
          if: {properties: {type: {enum: [Actor, Item]}}}
          then: {required: [system]}
