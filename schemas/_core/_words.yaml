title: Words
description: Each English phrase of the site and the handbook, with its translation.
type: object
additionalProperties: {type: string}
