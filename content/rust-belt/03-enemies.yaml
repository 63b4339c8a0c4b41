# A trait that several enemies share. Each one gives its own figure for {rating}.
traits:
  - name: Red Hot
    text: A foe that ends its turn [[close]] to it takes {rating} damage.

  - name: Self-Mending
    text: In place of its move, it can strip a [[close]] wreck to get back {rating} hit points.

enemies:
  - name: Rivet Rat
    hd: 1  # hit points follow from this
    tags: [foundry]
    text: A maintenance robot the size of a truck. It takes things apart whether or not they are still in use.
    traits: [Self-Mending 1d4]
    attacks:
      - {name: Bolt Cutters, test: mobility, range: close, damage: 1d4}
      - name: Unfasten
        test: system
        range: close
        recharge: 5-6
        text: The target loses 2 [[armor points]].
    gm: Rats run for home once they have something. Following one is the easy way to find [[Foundry Nine]].

  - name: Yard Dog
    hd: 2
    tags: [foundry]
    text: A four-legged watchman, still guarding a fence that was sold years ago.
    traits:
      - Thick Plating 1  # one of the game's traits, with its rating
      - name: Run Down   # a trait that only this enemy has
        text: Its [[opportunity attacks]] deal 1d4 more damage.
    attacks:
      - {name: Clamp Jaws, test: mobility, range: close, damage: 1d6}
      - name: Klaxon
        test: presence
        targets: all
        range: [close, near]
        recharge: 5-6
        text: Each target has [[disadvantage]] on its next attack.

  # A variant starts as a copy of another entry, and lists only what differs.
  - name: Furnace Dog
    extends: Yard Dog
    hd: 3
    text: A [[Yard Dog]] that sleeps in the ovens. Its siren melted long ago, and its footprints smoke.
    set:
      attacks.Clamp Jaws.damage: 1d8
    remove:
      attacks: [Klaxon]
    add:
      traits: [Red Hot 1]
      attacks:
        - {name: Cinder Cough, test: mobility, targets: 2, range: near, damage: 1d6, recharge: 5-6}

  - name: Tallyman Cutter
    hd: 2
    tags: [mecha, tallymen]
    text: A stripped-down work frame. The pilot chalks a price on your armor before starting the saw.
    attacks:
      - {name: Disc Saw, test: mobility, range: close, damage: 1d8}
      - {name: Rivet Gun, test: mobility, range: near, damage: 1d4}
    gm: Cutters work for a share, and surrender at half their hit points if anyone offers terms.

  - name: Tallyman Spotter
    extends: Tallyman Cutter
    text: It lies along a chimney top under a rusty tarpaulin, pricing you through a telescope.
    set:
      attacks.Rivet Gun.range: [near, far]
      attacks.Rivet Gun.damage: 1d6
    remove:
      attacks: [Disc Saw]
    add:
      traits: [Active Camo, Sharpshooter 1d4]

  - name: Tallyman Collector
    extends: Tallyman Cutter
    hd: 4
    text: A senior clerk in a frame made from safe doors, who reads out your debts by loudspeaker.
    set:
      attacks.Disc Saw.damage: 1d12
      attacks.Rivet Gun.damage: 1d8
    add:
      traits: [Thick Plating 1, Commander 1d4]
      attacks:
        - name: Repossess
          test: power
          range: [close, near]
          recharge: 5-6
          text: A magnet snatches one weapon. A [[close]] mecha can pull it free with an action and a [[Power]] test.
    gm: A Collector honors any document that looks official. A good forgery is worth a [[Presence]] test.

  - name: Gantry Strider
    hd: 3
    tags: [foundry]
    text: A dockside crane that has learned to walk. It sorts whatever it finds into piles.
    traits:
      - name: Stilts
        text: It steps over [[difficult terrain]], but is too tall to have [[cover]].
    attacks:
      - {name: Drop Container, test: mobility, targets: 2, range: near, damage: 1d8}
      - name: Hook and Hoist
        test: power
        range: [close, near]
        damage: 1d6
        recharge: 5-6
        text: The target is set down anywhere [[near]] the Strider.

  - name: Slag Hauler
    hd: 4
    tags: [foundry, vehicle]
    text: An armored locomotive with a ladle of molten iron on its back. It has never been late.
    traits:
      - Thick Plating 2
      - name: On Rails
        text: One move takes it somewhere [[far]], but it cannot leave the track.
    attacks:
      - {name: Cowcatcher, test: power, range: close, damage: 1d10}
      - {name: Tip the Ladle, test: mobility, targets: all, range: close, damage: 1d8, recharge: 5-6}
    gm: The track has 10 hit points. A Hauler that runs into a gap takes 2d6 damage and becomes [[Immobile]].

  - name: The Foreman
    hd: 6
    boss: true
    armor_points: 8  # two for each mecha, in a fireteam of four
    tags: [foundry]
    text: |
      The manager of [[Foundry Nine]] hangs from the roof on six arms, with a furnace door for a face. It is forty years
      behind on an order, and you are made of the right materials. It fights as a [[boss]].
    traits: [Red Hot 1d4, Self-Mending 1d8]
    attacks:
      - {name: Drop Hammer, test: mobility, range: close, damage: 2d6}
      - {name: Spray of Rivets, test: mobility, targets: 2, range: [near, far], damage: 1d6}
      - name: Back to Work
        test: presence
        targets: 2
        range: [close, near]
        recharge: 5-6
        text: Each target rolls its [[reactor die]], and one wrecked [[Rivet Rat]] gets up with 4 hit points.
    gm: |
      Start with two [[Rivet Rat|Rivet Rats]] on the floor. The Foreman can be talked down: someone must cancel the order,
      in a [[Skill Challenges|skill challenge]] of four tests, while the fight goes on. If it is destroyed instead,
      it wakes [[Unit One]] with its last breath.

  # A secret entry is left out of the players' edition. Link to it only from gm text and other secrets.
  - name: Unit One
    secret: true
    hd: 5
    tags: [foundry, mecha]
    text: |
      The first of the ten thousand mecha that [[The Foreman]] was told to build, and the only one begun. It has the
      town's water pipes for ribs, no armor on its left side, and nobody in the cockpit.
    traits:
      - name: Unfinished
        text: Attacks on it have [[advantage]] while two or more mecha are [[close]] to it.
    attacks:
      - {name: Girder, test: mobility, range: close, damage: 1d12}
      - {name: Untested Cannon, test: mobility, range: [near, far], damage: 2d8, recharge: 5-6, text: It takes 1d6 damage itself.}
    gm: |
      It wants a pilot, and fights only to get one. It stops for anyone who climbs out and walks up to it at
      [[pilot scale]], and serves them as a [[Titan]] with a [[Bootleg Boiler]].
