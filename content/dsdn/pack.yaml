format: 1
name: DSDN Mechs
version: 1.0.0
language: en
accent: "#0b6a86"
license: The source states no licence. This is an unofficial summary, and rights in the original stay with its author.
text: |
  Spacefaring mechs built on four scores: Hull, Engines, Reactor and Systems. Choose those and a size,
  and everything else on the sheet follows.

  This is an unofficial summary, in new words, of the mech chapter of the DSDN rules. The chapter gives
  no author, date or licence, and never spells out what DSDN stands for. It points to other pages for
  checks, space combat and the mech models, which we do not have; a note marks each gap.
chapters: [Mechs and Operators, Abilities, Movement and Combat, Scanning, Programs and Artillery, Mechs]
