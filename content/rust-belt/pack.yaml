# A pack is a folder with this file in it. Only the name is required.
format: 1
name: The Rust Belt
version: 1.0.0
requires: [mecha-hack]  # makes this homebrew: its entries join that game's lists and chapters
authors: [The Hardpoint project]
license: CC0-1.0
language: en
text: |
  Six hundred kilometers of dead factories, the gangs that pick them over, and the one foundry that never got the
  order to stop. A short campaign for mecha of levels 1 to 5, with modules, enemies and a critical table that suit
  any other.

  This pack is also an example. Copy any of it into your own, with or without credit.
