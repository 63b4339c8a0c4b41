# yaml-language-server: $schema=../../.hardpoint/pack.json
# This folder is a pack. Its entries go in .yaml files beside this one, in as many files and folders as you like.
format: 1
name: __NAME__
version: 0.1.0
requires: [__GAME__]  # your entries join this game's lists and chapters
text: What our table adds to the game.
# authors: [Your Name]
# license: CC-BY-4.0  # the terms on which others may share it
