# yaml-language-server: $schema=../../.hardpoint/pack.json
# This folder is a pack, and a pack that requires no other is a game. Its entries go in .yaml files beside this one.
format: 1
name: __NAME__
version: 0.1.0
text: A tiny game to turn into your own.
chapters: [How to Play, Creatures, Tables]  # the reading order
# authors: [Your Name]
# license: CC-BY-4.0  # the terms on which others may share it
# accent: "#1f6f5c"  # the colour of site and handbook
