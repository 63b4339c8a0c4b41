chapter: Boarding

rules:
  - name: Riding a Mech
    text: |
      Anyone may climb a mech and cling to the outside. Roll Acrobatics each round that you stay
      there. Fail, and you drop off and take falling damage for the height.

      | The hull is | Acrobatics DC |
      |---|---|
      | Ordinary | 15 |
      | Greased against boarders | 20 (+5) |
      | Fitted with handholds for riders | 10 (−5) |

      A [[Downed Mechs|downed mech]] calls for no check.

  - name: Boarding a Mech
    text: |
      A mech without a crew is harmless, and the crew are far easier to hurt from inside.

      1. **Use an opening.** An open top, a glass cockpit or a similar gap lets you straight in.
      2. **Make a hole.** Ordinary hits leave holes too small to use, unless the weapon was built to
         tear armor. One attack that still deals 20 damage after reductions opens a gap that a Medium
         creature fits through, though perhaps 20 feet up. A mech at its Orange
         [[Critical Hits|threshold]] is so riddled that boarders find 1d4 usable holes or more.
      3. **Force a porthole.** See [[Portholes]].
      4. **Wriggle through a firing port.** The port must be open, and you need a DC 20 Thievery check.
      5. **Climb first.** Most of these ways in are well off the ground, so you will be
         [[riding a mech]] while you try them.

      Once you are in, see [[Fighting Aboard]].

  - name: Portholes
    text: |
      Whoever gets onto a mech can try a porthole, and will always find it locked. It has
      **30 hit points** and is as hard as the mech's armor. Prying it open is a **DC 28** Strength check.

      - As many as four Medium creatures can work on a porthole of ordinary size. One leads, and gains
        +2 for each of the others who passes a DC 10 Strength check.
      - A crowbar gives +2 to its user's own check. The leader's bonus from crowbars is therefore only
        +2, but helpers who have them pass more often.
      - Everyone on the hull keeps rolling Acrobatics for [[riding a mech]].

      Portholes are easiest to reach on a [[Downed Mechs|downed mech]], whether it fell or sat down by choice.

  - name: Fighting Aboard
    aliases: [Battling on Board a Mech]
    text: |
      Map a really big mech and run it like a dungeon. Smaller ones are too cramped to need a map, so
      use these rules:

      1. Each fight is a duel between two combatants.
      2. The mech holds one person more than its capacity for cargo, or for crew and passengers.
      3. Nobody can flank.
      4. Ranged weapons work only at point-blank range, and never into someone else's melee.
      5. The GM rules on what an area effect catches.
      6. A secure crew compartment, where there is one, has to be broken open.
      7. The GM picks the order of the fights. Boarders normally work up to the crew who matter most:
         [[Sentry|sentries]], [[Passenger|passengers]], [[lookout]], [[Laborer|laborers]],
         [[commander]], [[Gunner|gunners]], and last the [[pilot]].
