enemies:
  - name: Salvager Gunship
    hd: 7
    tags: [vehicle, salvager]
    text: Scavenged ion engines keep this much-mended, thick-skinned aircraft aloft.
    traits: [Troop Carrier 2, Flying]
    attacks:
      - {name: Vulcan Cannons, test: mobility, targets: 2, range: [near, far], damage: 2d6}
      - {name: Ion Harpoons, test: power, targets: 2, range: [close, near], damage: 1d8, recharge: 5-6,
         text: "The damage is ongoing, and lasts 1d4 [[moments]]."}

  - name: Siege Mecha
    hd: 7
    tags: [mecha]
    text: A fortress on legs, built around guns meant for breaking other fortresses.
    traits: [Thick Plating 4]
    attacks:
      - {name: Slam, test: mobility, targets: 1, range: close, damage: 2d6}
      - {name: Bombardment, test: mobility, targets: 3, range: [near, far], damage: 2d8}
      - {name: Charging Shot, test: mobility, targets: 1, range: near, damage: 2d10, recharge: 5-6}

  - name: Abomination
    hd: 8
    tags: [kaiju, mecha]
    text: A failed teleport fused a mecha with a kaiju. The result feeds on reactors.
    traits: [Energy Shields 1d6]
    attacks:
      - {name: Bone Axe, test: mobility, targets: 1, range: close, damage: 2d8}
      - {name: Rocket Elbow, test: mobility, targets: 1, range: near, damage: 2d6}
      - {name: Consume Core, test: power, targets: 1, range: close, recharge: 5-6,
         text: "The target rolls its [[reactor die]] twice."}

  - name: Kaiju Stalker
    hd: 8
    tags: [kaiju]
    text: A lean, long-limbed hunter, with fangs at one end and barbs at the other.
    traits: [Acidic Blood 3, Active Camo]
    attacks:
      - {name: Barbed Tail, test: mobility, targets: 1, range: close, damage: 2d8}
      - {name: Caustic Spit, test: mobility, targets: 1, range: [near, far], damage: 2d8}
      - {name: Grapple, test: mobility, targets: 1, range: near, damage: 1d12, recharge: 5-6,
         text: "The target is dragged to [[close]] range."}

  - name: Rogue Commander
    hd: 9
    tags: [mecha]
    text: Once a celebrated soldier, now an outlaw in black plate who is sure of the cause.
    traits: [Commander 1d4]
    attacks:
      - {name: Greatsword, test: mobility, targets: 1, range: close, damage: 2d10}
      - {name: Darkmatter Rifle, test: mobility, targets: 1, range: [near, far], damage: 1d12,
         text: "The target rolls its [[reactor die]]."}
      - {name: Compelling Speech, test: presence, targets: all, range: [close, near], recharge: 5-6,
         text: "Each target loses its next turn."}

  - name: Salvager Hydra
    hd: 9
    tags: [mecha, salvager]
    text: |
      The salvagers' masterpiece: a colossus of wreckage with far too many heads and arms.
    traits: [Regenerating 1d8]
    attacks:
      - {name: Hydra Slam, test: mobility, targets: 2, range: close, damage: 2d10}
      - {name: Plasma Breath, test: mobility, targets: 2, range: [near, far], damage: 2d8}
      - {name: Gravitic Shift, test: power, targets: all, range: [close, near], damage: 1d12, recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}

  - name: Experimental Mecha Zero
    hd: 10
    tags: [mecha]
    text: A prototype full of alien secrets, flown by a pilot good enough to use them all.
    traits: [Ace, Energy Shields 1d8]
    attacks:
      - {name: Dual Chainswords, test: mobility, targets: 2, range: close, damage: 2d10}
      - {name: Chest Beam Cannon, test: mobility, targets: 1, range: [near, far], damage: 2d12}
      - {name: Expel Energy, test: system, targets: all, range: [close, near], damage: 2d10, recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}

  - name: Kaiju Obliterator
    hd: 10
    tags: [kaiju]
    text: It came from somewhere else, it defies all measure, and it leaves nothing behind.
    traits: [Acidic Blood 4]
    attacks:
      - {name: Rending Claws, test: mobility, targets: 2, range: close, damage: 2d12}
      - {name: Maw Beam, test: mobility, targets: 2, range: [near, far], damage: 2d12}
      - {name: Consume, test: power, targets: 1, range: close, recharge: 5-6,
         text: "The target falls to 0 HP and is [[disabled]]."}
