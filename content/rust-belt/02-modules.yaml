# The fields make a module easy to find and compare; the text is the rule. All but the name are optional.
modules:
  - name: Pile Driver
    category: offensive
    action: attack
    test: power
    targets: 1
    range: close
    damage: 2d6
    reactor_roll: true
    text: |
      Spend an [[attack action]] on a [[Power]] test. A success drives a steel spike into one [[close]] enemy for 2d6
      damage. Roll your [[reactor die]]. The spike takes a [[use action]] to wind back before you can fire it again.

  - name: Slag Thrower
    category: offensive
    action: attack
    test: power
    targets: 1
    range: [close, near]
    damage: 1d6
    reactor_roll: true
    text: |
      Spend an [[attack action]] on a [[Power]] test. A success splashes one [[close]] or [[near]] enemy for 1d6 damage,
      and the ground around it is [[difficult terrain]] for the rest of the fight. Roll your [[reactor die]].

  - name: Wrecking Ball
    category: offensive
    action: attack
    test: power
    targets: all
    range: close
    damage: 1d8
    reactor_roll: true
    text: |
      Spend an [[attack action]] on a [[Power]] test. A success deals 1d8 damage to everything [[close]] to you, friends
      included, and flattens any [[cover]] there. Roll your [[reactor die]].

  - name: Breakaway Panels
    category: defensive
    action: triggered
    text: |
      When an attack hits you, you may shed your outer skin to take half damage, rounded down. Bolting the panels back
      on takes a [[short rest]].

  - name: Smokestack
    category: defensive
    action: triggered
    text: |
      Whenever your [[reactor die]] is downgraded, you belch black smoke. You and every [[close]] mecha have [[cover]]
      until your next turn begins.

  - name: Cutting Torch
    category: utility
    action: use
    range: close
    reactor_roll: true
    text: |
      Spend a [[use action]] to carve plate from a [[close]] wreck, and get back [[armor points]] equal to its [[HD]], up
      to your maximum. Roll your [[reactor die]]. Each wreck has enough for one use.

  - name: Jumper Cables
    category: utility
    action: use
    targets: 1
    range: close
    text: |
      Spend a [[use action]] to clamp onto a [[close]] mecha, and downgrade your [[reactor die]], which must be larger
      than a d4. That mecha stops being [[overheated]], or gets back 1d6 hit points if it is [[disabled]].

  - name: Bootleg Boiler
    category: utility
    action: passive
    reactor_steps: 2  # a mecha that fits this gets the larger die on its sheet
    text: |
      Your [[reactor die]] is two sizes larger. Whenever it rolls a 1, a seam bursts and you take 1d6 damage, which
      [[armor points]] cannot stop.
