title: Entry
description: The fields that every entry has, whatever its kind.
properties:
  name: {type: string, description: What the entry is called.}
  id: {type: string, title: Id, description: "Its part of the address. Default: the name as a slug."}
  text: {type: string, format: markdown, description: "Markdown. [[Name]] links to another entry, ![[Name]] embeds it."}
  tags: {type: array, items: {type: string}, description: Words to filter by.}
  aliases:
    type: array
    items: {type: string}
    description: Other or former names, which references, search and old addresses still find.
  chapter: {type: string, description: "Where it stands in the book. Default: the kind's plural."}
  source: {type: string, description: A credit or a page number.}
  image: {type: string, format: image, description: A picture file inside the pack.}
  note: {type: string, format: markdown, description: "An editor's note, which is published."}
  secret: {type: boolean, description: "With true, only the GM's edition has this entry."}
  gm: {type: string, format: markdown, title: GM note, description: Markdown that only the GM's edition has.}
  extends: {type: string, description: The entry that this one is a variant of.}
  set: {type: object, description: "Changes values by path, as in {parts.Wing.size: 2}. An empty value clears one."}
  add: {type: object, description: Adds items to lists. An item replaces one of the same name.}
  remove: {type: object, description: "Takes items out of lists, by name."}
  waive:
    type: object
    additionalProperties: {type: string}
    description: "Silences warnings for this entry: {check-id: your reason}."
