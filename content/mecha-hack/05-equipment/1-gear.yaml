chapter: Equipment

rules:
  - name: Weapons and Armor
    text: |
      Gear comes in broad types, and its looks are up to you. A revolver and a submachine gun are both a
      [[Light Ranged Weapon]], with the same rules. Your armor can be steel slabs, a mirror skin or a force field.

  - name: Light and Heavy Weapons
    text: |
      A **light** weapon, such as a beam sword or a revolver, needs one hand. A **heavy** one, such as a polearm or a
      beam rifle, needs two, and [[Heavy Weapons|adds 2 to hit rolls and to damage]].

  - name: Proficiencies
    text: |
      Your [[Choose a Chassis|chassis]] is proficient with certain gear. Any other weapon attacks at [[disadvantage]].
      Any other armor, while you wear it, gives disadvantage whenever you [[test]] to escape damage.

equipment:
  - name: Comlink
    category: tool
    cost: 10
    text: Keeps you in touch with your [[fireteam]] and any friends in the field.

  - name: Light Melee Weapon
    category: weapon
    weight: light
    reach: melee
    cost: 20
    text: A beam sword, a laser axe or the like, held in one hand.

  - name: Heavy Melee Weapon
    category: weapon
    weight: heavy
    reach: melee
    cost: 50
    text: A plasma polearm or the like. As a [[Heavy Weapons|heavy weapon]], it takes both hands and adds 2 to both rolls.

  - name: Light Ranged Weapon
    category: weapon
    weight: light
    reach: ranged
    cost: 40
    text: A revolver, a submachine gun or the like, held in one hand.

  - name: Heavy Ranged Weapon
    category: weapon
    weight: heavy
    reach: ranged
    cost: 100
    text: A beam rifle or the like. As a [[Heavy Weapons|heavy weapon]], it takes both hands and adds 2 to both rolls.

  - name: Light Armor
    category: armor
    weight: light
    cost: 40
    armor_points: 3
    text: Gives 3 [[armor points]].

  - name: Heavy Armor
    category: armor
    weight: heavy
    cost: 70
    armor_points: 5
    text: Gives 5 [[armor points]], but its bulk puts you at [[disadvantage]] when you test [[Mobility]] to [[Hidden|hide]].

  - name: Shield
    category: shield
    cost: 25
    hands: 1
    armor_points: 2
    text: Gives 2 [[armor points]] and takes up one hand.
