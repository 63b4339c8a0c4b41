format: 1
name: Genesys Mecha
version: 1.0.0
language: en
accent: "#27693f"
authors: [Cannibal Halfling Gaming]
license: The source states no licence. This is an unofficial summary, and rights in the original stay with its author. Genesys belongs to Fantasy Flight Games.
text: |
  Build your own giant robot with four Mechanics checks, and live with whatever the dice make of it.

  This is an unofficial summary, in new words, of the construction rules that closed Cannibal Halfling
  Gaming's *System Hack: Genesys Mecha* series. The post calls itself a first draft, and our copy gives
  no writer's name, date or licence. It is written for Fantasy Flight Games' *Genesys*, whose core rules
  you will need, and takes the ship-building rules of *Fully Operational* as its model. Neither
  publisher has endorsed this pack.
chapters: [Building a Mecha, Chassis, Strength, Armor, Propulsion, Traits, Designs]
