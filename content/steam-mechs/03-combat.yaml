chapter: Combat

rules:
  - name: Taking Down a Mech
    text: |
      You can batter a mech until it stops, and hope for [[critical hits]] on the way. You can
      [[Tripping a Mech|trip it or drag it over with ropes]]. Or you can
      [[Boarding a Mech|get aboard]] and deal with the crew.
    note: The source's paragraph breaks off two words into its next sentence.

  - name: Protection Inside a Mech
    aliases: [Cover]
    text: |
      Picking out one person aboard takes a Perception check, unless the mech's entry says otherwise.
      Against personal ranged weapons, the crew are protected like this:

      | Who | Protection |
      |---|---|
      | [[Pilot]], [[co-pilot]], [[gunner]] | Superior cover: attacks take −5 |
      | [[Laborer]], [[sentry]], [[commander]], [[passenger]] | Out of sight: no attack can target them |
      | Anyone who opens a window to attack | Superior cover: attacks take −5 |
      | [[Lookout]] | Exposed: usually no cover at all |

      For bigger weapons, see [[Targeting the Crew]].

  - name: Targeting the Crew
    text: |
      Mech weapons, siege weapons and melee weapons can be turned on the people inside, clumsily.

      1. Make a Perception check to find your target.
      2. Attack with the usual [[Protection Inside a Mech|cover penalty]], which here stands for the
         trouble of aiming something so large.
      3. On a hit, adjust the damage as you would for a hit on the mech. Half of what is left goes to
         the crew who were hit, and half to the mech.

      A critical hit on the crew never brings a roll for the mech's [[critical hits]].
    note: |
      The source prints this rule twice, and only the first version mentions melee weapons. It also
      gives a second way to hit the crew, with −4 and Reflex in place of −5 for cover (see
      [[Called Shots]]), and does not say which one wins.

  - name: Called Shots
    text: |
      You may aim at one part of a mech, such as a knee, an arm, a cannon or the cockpit.

      - **Finding it.** A part at least twice as big as a human is plain to see. Anything smaller takes
        a Perception check at DC 10 to 15, according to its size. Spotting a person generally takes a
        check too.
      - **Taking the shot.** It is a full-round action at −4 to hit, and standing still to aim provokes
        an [[Attacks of Opportunity|attack of opportunity]].
      - **The result.** The GM decides, and usually the part that you hit is the part that suffers.
        Few mechs have anything better armored than the boiler, so hitting it rarely earns more than
        ordinary damage.

      The best marks are the cockpit and the [[Gunner|gunners']] ports. When a shot strikes a crew
      area, everyone in it relies on their Reflex defense to get out of the way. Those who do not
      share half the damage equally, and the mech takes the other half. The mech's damage reduction
      applies, except against small personal arms.
    note: The source has no heading for this rule. It overlaps with [[Targeting the Crew]].

  - name: Attacks of Opportunity
    text: |
      Mechs follow the ordinary rules for attacks of opportunity, apart from three cases:

      - Shooting a ranged mech weapon into a melee provokes none.
      - A mech's unarmed blows provoke none.
      - A mech gets none against creatures that [[Boarding a Mech|board]] or attack it. It reacts too
        slowly, and a swipe at something on its own hull could wreck the hull.
    note: The source's heading is cut short after "Attacks of".

  - name: Repairing a Mech
    aliases: [Repair]
    text: Your best course with a damaged mech is to hand it over to a specialist.
    note: |
      The source says no more than this. It gives no cost, check or repair time, although two
      [[Man-powered Critical Hits]] multiply that time.
