chapter: Modules

rules:
  - name: Using Modules
    aliases: [Module]
    text: |
      A module is a major upgrade built into your mecha. You start with one, and add another on reaching
      [[level|levels]] 3, 6 and 9. Each must be different, unless its text allows repeats.

      Some are always on. The others cost an [[action]], a roll of your [[reactor die]], or both.

  - name: Creating Custom Modules
    text: |
      Take an idea from a show that you love, start from the nearest existing [[module]], and settle these points with
      your GM:

      - the job that it does;
      - its category: offensive, defensive or utility;
      - whether it is always on, and if not, which [[action]] it takes;
      - its damage, which should match that of other modules and weapons;
      - whether it costs a roll of the [[reactor die]].

modules:
  - name: Chest Beam
    category: offensive
    action: attack
    test: power
    targets: 1
    range: close
    damage: 1d8
    reactor_roll: true
    text: |
      Spend an [[attack action]] on a [[Power]] test. A success blasts one [[close]] enemy for 1d8 damage and throws it
      back until it is [[near]]. Then roll your [[reactor die]].

  - name: Grappler
    category: offensive
    action: use
    test: power
    targets: 1
    range: near
    damage: 1d4
    reactor_roll: true
    text: |
      Spend a [[use action]] on a [[Power]] test. A success hooks one [[near]] enemy for 1d4 damage and reels it in
      until it is [[close]]. Then roll your [[reactor die]].

  - name: Missile Barrage
    category: offensive
    action: attack
    test: power
    range: [near, far]
    damage: 4d4
    reactor_roll: true
    text: |
      Spend an [[attack action]] on a [[Power]] test. A success gives you 4d4 damage to share out among any [[near]]
      and [[far]] enemies. Then roll your [[reactor die]].

  - name: Quake Generator
    category: offensive
    action: attack
    test: presence
    targets: 2
    range: close
    damage: 1d6
    reactor_roll: true
    text: |
      Spend an [[attack action]] on a [[Presence]] test. A success shakes two [[close]] enemies for 1d6 damage and
      drives them back until they are [[near]]. Then roll your [[reactor die]].

  - name: Siege Mode
    category: offensive
    action: use
    reactor_roll: true
    text: |
      Spend a [[use action]] to lock down as artillery, and roll your [[reactor die]]. While locked, your ranged attacks
      deal 2 more damage, you stay where you are, and you test [[Mobility]] at [[disadvantage]]. Unlocking takes
      another use action.

  - name: Static Cloud
    category: offensive
    action: use
    test: mobility
    targets: 2
    range: close
    damage: 1d4
    reactor_roll: true
    text: |
      Spend a [[use action]] on a [[Mobility]] test. A success shocks two [[close]] enemies for 1d4 damage and leaves
      you [[hidden]]. Then roll your [[reactor die]].

  - name: Targeting Array
    category: offensive
    action: use
    test: system
    reactor_roll: true
    text: |
      Spend a [[use action]] on a [[System]] test. A success locks on, so the next attack that you make on an enemy has
      [[advantage]]. Then roll your [[reactor die]].

  - name: Barricade Mode
    category: defensive
    action: use
    reactor_roll: true
    text: |
      Spend a [[use action]] to become a wall, and roll your [[reactor die]]. As a wall you take half damage, and you
      and every [[close]] mecha have [[cover]]. You also stay where you are, and test [[Mobility]] at [[disadvantage]].
      Standing up again takes another use action.

  - name: Exothermic Plating
    category: defensive
    action: triggered
    damage: 1d6
    reactor_roll: true
    text: After a melee attack damages you, you may burn the attacker for 1d6 damage. If so, roll your [[reactor die]].

  - name: Nano Shroud
    category: defensive
    action: use
    reactor_roll: true
    text: Spend a [[use action]] to get back 1d4 [[armor points]]. Then roll your [[reactor die]].

  - name: Particle Barrier
    category: defensive
    action: use
    reactor_roll: true
    text: |
      Spend a [[use action]] to raise a screen that gives [[cover]] to two mecha. Then roll your [[reactor die]]. The
      screen stands until you switch it off or raise another.

  - name: Reflective Shielding
    category: defensive
    action: triggered
    damage: 1d6
    reactor_roll: true
    text: |
      After a ranged attack damages you, you may bounce 1d6 damage back at the attacker. If so, roll your
      [[reactor die]].

  - name: Retractable Shield
    category: defensive
    action: passive
    text: Your mecha can use a [[shield]] and still have both hands free.

  - name: Booster Sprint
    category: utility
    action: move
    reactor_roll: true
    text: One [[move action]] carries you as far as two would. Then roll your [[reactor die]].

  - name: Frag Mines
    category: utility
    action: use
    targets: all
    damage: 1d6
    reactor_roll: true
    text: |
      Spend a [[use action]] to lay a mine, and roll your [[reactor die]]. Another use action on your turn sets it off:
      the mine is spent, and every enemy [[close]] to it takes 1d6 damage.

  - name: Jump Jets
    category: utility
    action: move
    range: far
    reactor_roll: true
    text: |
      Spend a [[move action]] to land somewhere [[far]] in an instant. You clear any [[difficult terrain]], and nobody
      gets an [[opportunity attack]]. Then roll your [[reactor die]].

  - name: Rocket Fists
    category: utility
    action: passive
    full_unarmed_damage: true
    text: Your [[unarmed]] and improvised attacks use your whole [[damage die]], not the size below.

  - name: Sentry Turret
    category: utility
    action: use
    test: power
    targets: 1
    range: [close, near]
    damage: 1d6
    reactor_roll: true
    text: |
      Spend a [[use action]] to set down a fixed gun, and roll your [[reactor die]]. To fire it, spend a use action on
      your turn and test [[Power]]: a success deals 1d6 damage to one enemy [[close]] or [[near]] to the gun. A damage
      roll of 1 or 2 still counts, but empties its magazine.

  - name: Shoulder Hardpoint
    category: utility
    action: passive
    text: One ranged weapon rides on your shoulder and fires with no hands.

  - name: Super Reactor
    category: utility
    action: passive
    reactor_steps: 1
    text: Your [[reactor die]] is one size larger.

  - name: Vehicle Mode
    category: utility
    action: use
    reactor_roll: true
    text: |
      Spend a [[use action]] to fold into a vehicle, and roll your [[reactor die]]. In that form every journey takes one
      [[move action]] fewer, [[difficult terrain]] does not slow you, and you test [[Mobility]] with [[advantage]]. You
      make no attacks until you unfold, which takes another use action.
