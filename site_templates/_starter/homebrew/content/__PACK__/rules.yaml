# yaml-language-server: $schema=../../.hardpoint/content.json
# A file lists entries under the plural of their kind. Each entry starts with a dash, and its fields line up.
rules:
  - name: At Our Table
    chapter: Our Campaign
    text: |
      Write what your players should know here. This is Markdown: **bold**, *italic*, lists and tables all work,
      and dice such as 2d6 can be rolled with a click. A name in double square brackets links to that entry.
    gm: Only the GM's edition has this note. A whole entry can be secret too.
