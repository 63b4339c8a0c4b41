chapter: Equipment

rules:
  - name: Using Consumables
    text: A consumable works once and is gone. Beaten enemies often leave some behind as [[loot]].

consumables:
  - name: Boost Kit
    cost: 100
    action: use
    armor_restored: 1d4
    text: |
      Spend a [[use action]] to get back 1d4 [[armor points]]. Your [[reactor die]] also grows one size, if it is below
      its full size.

  - name: Explosive Rounds
    cost: 60
    action: use
    damage: 1d6
    text: |
      Spend a [[use action]] to load them. Add 1d6 to the damage of each ranged attack, up to the next time that your
      [[reactor die]] shrinks.

  - name: Arc Grenade
    aliases: ["Grenade, Arc"]
    cost: 50
    action: attack
    test: power
    targets: 2
    range: near
    damage: 1d4
    text: |
      Spend an [[attack action]] on a [[Power]] test. A success catches one [[near]] enemy, and a second that is
      [[close]] to the first, for 1d4 damage. Any that it damages miss their next turn.

  - name: Frag Grenade
    aliases: ["Grenade, Frag"]
    cost: 40
    action: attack
    test: power
    targets: 2
    range: near
    damage: 2d6
    text: |
      Spend an [[attack action]] on a [[Power]] test. A success catches one [[near]] enemy, and a second that is
      [[close]] to the first, for 2d6 damage.

  - name: One-Shot Module
    cost: 125
    text: |
      A single use of a [[module]] that takes an [[action]]. Which module is fixed, by you or the GM, at the time that
      you get it.

  - name: Repair Nanites
    cost: 50
    action: use
    targets: 1
    range: close
    hp_restored: 1d4+1
    text: Spend a [[use action]] to mend 1d4+1 hit points, on your own mecha or a [[close]] one.

  - name: Scouting Drone
    aliases: [Scanning Drone]
    cost: 80
    action: use
    text: |
      Spend a [[use action]] to launch it. For one [[minutes|minute]] you sense whatever it does, and can steer it with
      your own [[move action|move actions]]. Any attack on it destroys it.

  - name: Sensor Jammer
    cost: 50
    action: use
    targets: 2
    range: [close, near]
    text: Spend a [[use action]] to make two mecha [[hidden]], your own and one that is [[close]] or [[near]].
