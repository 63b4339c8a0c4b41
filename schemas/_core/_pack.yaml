title: Pack
required: [name]
properties:
  format: {type: integer, description: "The version of the file format. Left out, it is 1."}
  name: {type: string, description: What the pack is called.}
  version: {type: string, description: "The pack's own version, such as 1.2.0."}
  requires: {type: array, items: {type: string}, description: "The packs that it builds on, as id or id >= 1.2."}
  game: {type: string, description: The game that it joins when it requires two. Its own id makes it a game.}
  authors: {type: array, items: {type: string}, description: Who wrote it.}
  license: {type: string, description: The terms on which it may be shared.}
  language:
    type: string
    pattern: "^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$"
    description: A language code such as en or pt-BR.
  text: {type: string, format: markdown, description: "What the pack is, in Markdown."}
  url: {type: string, pattern: "^https?://[^\\s\"<>]+$", description: "An address that starts with https://."}
  accent:
    type: string
    pattern: "^#[0-9A-Fa-f]{6}$"
    description: 'A colour such as "#b4441c", in quotes.'
  chapters: {type: array, items: {type: string}, description: The reading order. Chapters that are not listed follow.}
