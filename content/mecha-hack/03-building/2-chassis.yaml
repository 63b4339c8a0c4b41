chapter: Building Your Mecha

rules:
  - name: Choose a Chassis
    text: |
      Take a [[Brawler]], a [[Scout]], a [[Striker]] or a [[Titan]]. It sets your [[hit die]], [[damage die]] and
      [[reactor die]], decides your [[proficiencies]], and comes with two abilities. Then name your machine: roll on
      the [[Callsign]] table, or pick from it.

chassis:
  - name: Brawler
    text: Sturdy and hard-hitting, on a small reactor.
    hit_die: d8
    damage_die: d8
    reactor_die: d6
    note: This summary lacks the Brawler's two abilities, proficiencies and starting gear. See the rulebook, page 14.

  - name: Scout
    text: The least sturdy frame, with the same small die for everything.
    hit_die: d6
    damage_die: d6
    reactor_die: d6
    note: This summary lacks the Scout's two abilities, proficiencies and starting gear. See the rulebook, page 15.

  - name: Striker
    text: As sturdy and hard-hitting as a [[Brawler]], with the largest reactor of all.
    hit_die: d8
    damage_die: d8
    reactor_die: d8
    note: This summary lacks the Striker's two abilities, proficiencies and starting gear. See the rulebook, page 16.

  - name: Titan
    text: The toughest frame, with modest damage and a small reactor.
    hit_die: d10
    damage_die: d6
    reactor_die: d6
    note: This summary lacks the Titan's two abilities, proficiencies and starting gear. See the rulebook, page 17.

tables:
  - name: Callsign
    text: Roll once for each half of the name.
    roll: d20
    columns: [Forename, Surname]
    separately: true
    rows:
      - [Breaker, Alpha]
      - [Wing, Zero]
      - [Dagger, Heavy]
      - [Gladiator, Epoch]
      - [Crimson, Ethos]
      - [Hunter, Mammoth]
      - [Phobia, Midnight]
      - [Viking, Paragon]
      - [Saber, Raven]
      - [Vortex, Crusader]
      - [Tanker, Lucifer]
      - [Nomad, Danger]
      - [Vulcan, Zenith]
      - [Colossus, Harmony]
      - [Oracle, Jigsaw]
      - [Jester, Eon]
      - [Viper, Fathom]
      - [Prophet, Horizon]
      - [Voodoo, Romeo]
      - [Paladin, Echo]
