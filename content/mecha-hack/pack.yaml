format: 1
name: The Mecha Hack
version: 1.2.0
authors: [Matt Click, Michael Barker, James Kearney, Tim Kearney]
license: Unofficial summary. The Mecha Hack is © 2018 Absolute Tabletop, LLC, all rights reserved.
language: en
accent: "#b4441c"
text: |
  A quick, roll-under game about giant war machines and the people who pilot them.

  This is an unofficial summary of version 1.2, in our own words, and its publisher has not endorsed it.
  Absolute Tabletop made the game, with Matt Click as its lead, on the frame of David Black's *The Black Hack*.
  You need their rulebook for the pilot and chassis abilities.
chapters:
  - Introduction
  - How to Play
  - Building Your Mecha
  - Modules
  - Equipment
  - Enemies
  - Traits
  - Game Master Tools
  - Lodestar Alpha
