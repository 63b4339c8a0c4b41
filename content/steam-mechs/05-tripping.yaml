chapter: Tripping

rules:
  - name: Tripping a Mech
    aliases: [Tripping and Downing a Mech]
    text: |
      Plenty of mechs can trip another, and so can a few characters. A machine too big for that can
      still be dragged down by a crowd. The Stenian Confederacy learned as much when a mob of orcs
      toppled an [[Early Juggernaut]], levered its [[portholes]] open and killed everyone inside.
      Juggernauts have carried flame nozzles ever since.

      1. **The check.** The crowd and the mech make opposed trip checks, in the old style.
      2. **By hand.** Anyone next to the mech, corners included, can spend a standard action rocking it.
         They will have to keep up if it walks, and it can [[trample]] them all. Twelve Medium attackers
         fit around a Juggernaut's face of 10 by 10 feet.
      3. **By rope.** Those farther off throw grappling hooks on ropes or chains: a ranged attack
         against Reflex. Once hooked on they join the same attempt, provided that they all haul one way.
         The mech can walk off and tear a line from its holder's hands by winning an opposed Strength
         check, to which each side adds its [[Size Modifiers|size modifier]].
      4. **The crowd's roll.** The strongest attacker leads and rolls. Every other attacker who passes
         a DC 10 Strength check gives the leader +2.
      5. **The mech's roll.** It adds its Strength bonus, +4 for every size above Medium, and whatever
         its maneuverability and construction give to trip checks.
      6. **The fall.** If the crowd wins, the mech is [[Downed Mechs|downed]].

      [[A Mob with Ropes]] works through both bonuses.

  - name: Downed Mechs
    text: |
      A downed mech is prone, and makes no attacks until it is back on its feet. Nobody has to climb
      it or roll for [[riding a mech]], so its hatches and [[portholes]] are much easier to force.
    note: The source does not say what it takes to stand a mech up again.

tables:
  - name: Size Modifiers
    text: What size adds when [[tripping a mech]], both to its trip check and to the contest over a rope.
    columns: [Size, Trip check, Tearing free]
    rows:
      - [Medium, +0, +0]
      - [Large, +4, +1]
      - [Huge, +8, +2]
      - [Gargantuan, +12, +4]
    note: The source implies that the modifiers go on past Gargantuan, but names no larger size.

trip-attempts:
  - name: A Mob with Ropes
    text: Twelve attackers crowd the mech's legs and eight more haul on lines. Ten of them manage to help.
    leader_strength: +3
    by_hand: 12
    on_ropes: 8
    helpers: 10
    size: Huge
    mech_strength: +8
    face: 10
    note: This example is ours, to show the sums. Its figures belong to no mech in the source.
