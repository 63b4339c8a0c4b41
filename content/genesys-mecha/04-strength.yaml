chapter: Strength

rules:
  - name: Customize the Chassis
    aliases: [Step 4]
    text: |
      Three more Mechanics checks turn a bare frame into a mecha: one for [[strength]], one for [[armor]]
      and one for [[propulsion]]. For each, pick a row from its table and roll at that row's difficulty.

      The chassis's [[build time]] already covers this work, and extra Successes go on shortening it. A
      failed check costs 6 hours, after which you may roll again.

  - name: Strength
    aliases: [Step 4-1]
    text: |
      Pick one of the [[Brawn Ratings]] and roll Mechanics. Besides Brawn, the row sets how hard the mecha
      punches in a Clash and how easily a punch scores a critical hit. Its fists deal Brawn plus the row's
      damage, at Engaged range.

      [[Spending Symbols|Spend the check's symbols]] on Strength options, which deal with arms, loads and
      close combat.

tables:
  - name: Brawn Ratings
    text: Pick a row for the [[strength]] check.
    columns: [Brawn, Unarmed damage, Critical rating, Difficulty, Dice]
    rows:
      - [1, -1, 6, Simple, 0]
      - [2, +0, 5, Easy, 1]
      - [3, +0, 5, Hard, 3]
      - [4, +1, 4, Formidable, 5]
    note: Brawn 2 and Brawn 3 have the same damage and critical rating in the source.

options:
  - name: Mecha Martial Artist
    steps: Strength
    advantage: 2
    choices: [Forward, Rear]
    melee_defense: +1
    text: The mecha parries well. Pick a [[Defense Zones|zone]] and add 1 to its melee defense.

  - name: Reinforced Fists
    steps: Strength
    advantage: 2
    unarmed_damage: +1
    text: Heavier knuckles deal 1 more damage in an unarmed Clash.

  - name: Carrying Capacity
    steps: Strength
    advantage: 3
    encumbrance: +1
    text: A sturdier back adds 1 to encumbrance.

  - name: Extra Arm
    steps: Strength
    advantage: 3
    grants: Extra Arm
    text: You bolt on another arm. The mecha gains [[trait/extra-arm|Extra Arm]] 1, or 1 more if it has the trait already.

  - name: Mighty Mechanical Thews
    steps: Strength
    triumph: 1
    limit: 1
    brawn: +1
    text: The actuators outdo their design, and Brawn rises by 1.
    note: This can reach Brawn 5, which has no row in [[Brawn Ratings]]. The builder keeps the damage modifier and critical rating of the row that you picked.

  - name: Blind Spot
    steps: Strength
    threat: 2
    choices: [Forward, Rear]
    attacker_boost: +1
    text: One [[Defense Zones|zone]] is hard to guard. Anyone who attacks it with a Clash check gets a Boost die.

  - name: Feather Fists
    steps: Strength
    threat: 2
    unarmed_damage: -1
    text: Flimsy hands deal 1 less damage in an unarmed Clash.

  - name: Crowded Infrastructure
    steps: Strength
    threat: 3
    encumbrance: -1
    text: Machinery spills into the cargo space, taking 1 from encumbrance.

  - name: Glass Joints
    steps: Strength
    despair: 1
    critical_hit: Maimed
    text: When a Clash or Gunnery check in this mecha rolls a Despair, the GM can spend it to inflict the Maimed critical hit.
