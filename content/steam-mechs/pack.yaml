format: 1
name: Steam Mechs
version: 1.0.0
language: en
accent: "#80561b"
license: The source states no licence. This is an unofficial summary, and rights in the original stay with its author.
text: |
  Walkers of wood, stone and iron for a d20 fantasy game, driven by boilers or by rowers. Crew one,
  climb one, or bring enough friends and rope to pull one over.

  This is an unofficial summary, in new words, of a rules document that gives no author, date or
  licence. That document relies on a Player's Handbook for its basic rules. Names such as the Stenian
  Confederacy and the Irontooth clans suggest Goodman Games' *DragonMech* setting, though it never
  says so. Our copy has lost the mechs' hit points, defenses and speeds, and most of their damage;
  a note marks each gap.
chapters: [Crew, Combat, Boarding, Tripping, Critical Hits, Mechs]
