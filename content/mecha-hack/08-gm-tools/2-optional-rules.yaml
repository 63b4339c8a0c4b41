chapter: Game Master Tools

rules:
  - name: Rerouting Power
    tags: [optional]
    text: |
      A [[disabled]] mecha may try for one last effort by rolling its [[reactor die]]. If the die shows its top number,
      the mecha takes one [[action]] and then goes dark again. Having done so, it needs a [[long rest]] before it can
      reroute once more.

  - name: Environmental Hazards
    tags: [optional]
    text: |
      Mark out an area of fire, acid or some other danger. Any mecha or enemy takes 2d6 damage on going in, and 2d6
      again on each of its turns there. Either side can turn that to its profit.

  - name: Skill Challenges
    tags: [optional]
    text: |
      For a long, tense task, set a target, usually from three to five. The players must pass that many
      [[test|tests]] before they fail that many. A natural 1 is worth two passes, and a natural 20 two failures.

      The tests can differ. Getting off a falling battlecruiser might take [[Power]] for the bulkheads, [[Mobility]] for
      the burning wreckage, [[System]] for the engines and [[Presence]] for a crew that will not leave.

  - name: Boss Fights
    aliases: [Boss]
    tags: [optional]
    text: |
      A [[fireteam]] has so many [[actions]] that a lone enemy rarely lasts. To even the odds, give a boss:

      - **Two turns** each [[moment]], one after each [[initiative]] group.
      - **[[Armor points]]**, two for every mecha that it faces.
      - **A second wind.** Once it is down to half its hit points, its damage die is one size larger.

  - name: Collateral Damage
    tags: [optional]
    text: |
      When a battle is fought among homes, decide how many buildings may fall before the mission counts as lost.

      - A building has 10 hit points and 10 [[armor points]].
      - An enemy that aims at a building always hits.
      - A mecha whose attack roll is a natural 20 hits a building nearby, and deals its damage to that.

  - name: Mecha Crews
    tags: [optional]
    text: |
      In a super robot game, several [[Choose a Pilot|pilots]] share one chassis.

      - Every pilot adds their attribute bonuses and their ability.
      - Each [[moment]] the mecha has one [[action]] for each pilot, and one more: three for a crew of two. Repeating an
        action still costs a roll of the [[reactor die]].
      - The players plan the turn together. Whoever's pilot causes a roll makes it, and the commander rolls when that
        is unclear.

  - name: Pilot Missions and Downtime
    aliases: [Downtime]
    tags: [optional]
    text: |
      **On foot.** Pilots can have missions without their machines. They keep the same [[attributes]] and damage dice,
      at [[pilot scale]]: [[Power]] to fight and force, [[Mobility]] to sneak and dodge, [[System]] to notice and hack,
      [[Presence]] to charm and lie.

      **Between missions.** Pilots can work on their mecha, in as much detail as the GM likes. With a week and the
      right parts, the GM may let them exchange a [[module]]. They can also hunt for or build weapons, taking ideas
      from the [[weapon qualities]].
