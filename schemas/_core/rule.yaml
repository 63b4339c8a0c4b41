title: Rule
x-plural: Rules
description: A passage of rules text.
properties: {}
