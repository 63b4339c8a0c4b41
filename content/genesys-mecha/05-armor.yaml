chapter: Armor

rules:
  - name: Armor
    aliases: [Step 4-2]
    text: |
      Pick one of the [[Armor Ratings]] and roll Mechanics. Plating is bulky, so the more of it that you
      choose, the worse the mecha's Handling.

      [[Spending Symbols|Spend the check's symbols]] on Armor options, which deal with plating,
      [[Defense Zones|defense]] and Handling.

  - name: Defense Zones
    text: |
      A mecha has a melee defense and a ranged defense in each of two zones, **Forward** and **Rear**. All
      four start at 0. [[Mecha Martial Artist]] and [[Deflective Armor]] raise one, and
      [[Experimental Alloy]] raises them all.
    note: The source never defines zones or starting defenses. We infer both from the [[LF-01 Zaja]]'s stat block.

tables:
  - name: Armor Ratings
    text: Pick a row for the [[armor]] check.
    columns: [Armor, Handling, Difficulty, Dice]
    rows:
      - [2, +1, Easy, 1]
      - [3, +0, Average, 2]
      - [4, -1, Hard, 3]
      - [5, -2, Formidable, 5]

options:
  - name: Deflective Armor
    steps: Armor
    advantage: 2
    choices: [Forward, Rear]
    ranged_defense: +1
    text: Shots glance off the angled plates. Pick a [[Defense Zones|zone]] and add 1 to its ranged defense.

  - name: Lightweight Armor
    steps: Armor
    advantage: 2
    handling: +1
    text: The plating weighs less than it should, which adds 1 to Handling.

  - name: Bulwark
    steps: Armor
    advantage: 3
    limit: 1
    armor: +1
    text: You fit in another layer, for 1 more Armor.
    note: Handling still comes from the row that you picked in [[Armor Ratings]], as it does for the [[LF-01 Zaja]].

  - name: Experimental Alloy
    steps: Armor
    aliases: [Experimental Alloys]
    triumph: 1
    limit: 1
    melee_defense: +1
    ranged_defense: +1
    text: A new metal pays off. Every [[Defense Zones|zone]] gains 1 melee defense and 1 ranged defense.

  - name: Clunky
    steps: Armor
    threat: 2
    handling: -1
    text: The plates foul the joints, taking 1 from Handling.
    note: The source decreases Handling "by -1". We read that as a loss of 1.

  - name: Brittle Armor
    steps: Armor
    threat: 3
    critical_hit: Armor Damaged
    text: When an attack on this mecha rolls 3 Advantage or a Triumph, the GM can spend that to inflict the Armor Damaged critical hit.

  - name: Fatally Flawed Armor
    steps: Armor
    despair: 1
    critical_hit: Armor Breached
    text: When an attack on this mecha rolls 2 Triumph, the GM can spend them to inflict the Armor Breached critical hit.
