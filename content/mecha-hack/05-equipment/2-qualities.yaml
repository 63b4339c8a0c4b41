chapter: Equipment

rules:
  - name: Weapon Qualities
    text: |
      A quality gives one weapon a special effect. New mecha seldom have any. You take them from beaten enemies as
      [[loot]], or build them when you have the parts and the [[downtime]].

qualities:
  - name: Arc
    reactor_roll: true
    text: After it deals damage, you may roll your [[reactor die]] to make the target miss its next turn.

  - name: Chainblade
    reach: melee
    reactor_roll: true
    text: After it deals damage, you may roll your [[reactor die]] to hit the target with a second damage roll.

  - name: Corrosive
    damage: 1d4
    text: An enemy that it damages is eaten away for 1d4 more as that enemy's next turn begins.

  - name: Deadly
    text: If you dislike its damage roll, roll again. The new result stands.

  - name: Plasma
    text: Neither armor nor shields take anything off its damage.

  - name: Quick
    weight: light
    uses_unarmed_die: true
    text: It strikes twice for one [[attack action]], but each hit deals only [[unarmed damage]].

  - name: Sniper
    reach: ranged
    text: On a turn when you spend no [[move action]], one of your attacks has [[advantage]].

  - name: Thrown
    weight: light
    reach: melee
    text: You can hurl it at a [[near]] enemy, and it flies straight back to you.
