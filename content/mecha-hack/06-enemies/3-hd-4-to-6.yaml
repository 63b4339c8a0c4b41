enemies:
  - name: Aeon Mecha
    hd: 4
    tags: [mecha]
    text: Alien science gives this machine its beams and shields, and a long lead over human designs.
    traits: [Energy Shields 1d4]
    attacks:
      - {name: Beam Sword, test: mobility, targets: 1, range: close, damage: 1d10}
      - {name: Beam Spitters, test: mobility, targets: 2, range: near, damage: 1d8}

  - name: Anti-Mecha Strike Team
    hd: 4
    tags: [infantry]
    text: Troopers in powered suits, small enough to overlook and armed to make you regret it.
    traits: [Active Camo]
    attacks:
      - {name: Vulcan Cannons, test: mobility, targets: 1, range: [close, near], damage: 1d8}
      - {name: Plasma Grenades, test: mobility, targets: 2, range: [close, near], damage: 1d10, recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}

  - name: Fast-Attack Hovercraft
    hd: 4
    tags: [vehicle]
    text: An armored skimmer that runs rings around anything on legs.
    traits: [Thick Plating 2, Hover]
    attacks:
      - {name: Chain Gun, test: mobility, targets: 2, range: [close, near], damage: 1d8}
      - {name: Tow Cables, test: power, targets: 1, range: close,
         text: "The target loses its next turn."}

  - name: Jump-Pod Heavy
    hd: 4
    tags: [mecha]
    text: A [[Jump-Pod]] with extra plate and racks of explosives.
    traits: [Leap, Thick Plating 2]
    attacks:
      - {name: Grenade Cluster, test: mobility, targets: 2, range: [close, near], damage: 1d8}
      - {name: Guided Rocket Pods, test: system, targets: 2, range: near, damage: 1d10, recharge: 5-6}

  - name: Salvager Vandal
    hd: 4
    tags: [mecha, salvager]
    text: A walking parts bin whose forest of aerials pours hostile code into your systems.
    traits: [Thick Plating 2]
    attacks:
      - {name: Submachine Gun, test: mobility, targets: 1, range: [close, near], damage: 1d10}
      - {name: Hack, test: system, targets: all, range: [close, near], recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}

  - name: Frontier Patrol Sergeant
    hd: 5
    tags: [mecha]
    text: The patrol's leader wears its thickest armor and gives orders from the front.
    traits: [Thick Plating 3, Commander 1d4]
    attacks:
      - {name: Laser Axe, test: mobility, targets: 1, range: close, damage: 1d12}
      - {name: Machine Gun, test: mobility, targets: 2, range: near, damage: 1d10}
      - {name: Flashbang, test: system, targets: 2, range: [close, near], recharge: 5-6,
         text: "Each target has [[disadvantage]] on its next test."}

  - name: Ion Disruptor Installation
    hd: 5
    tags: [emplacement]
    text: A fortified gun whose arc generators drain a reactor long before its owner can shoot back.
    traits: [Immobile, Barricaded]
    attacks:
      - {name: Point-Defense Turret, test: mobility, targets: 1, range: [close, near], damage: 2d6}
      - {name: Ion Barrage, test: system, targets: 3, range: [far, distant], recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}

  - name: Jump-Pod Field Commander
    hd: 5
    tags: [mecha]
    text: War paint marks out the [[Jump-Pod]] that the others follow.
    traits: [Leap, Commander 1d4]
    attacks:
      - {name: Beam Spitters, test: mobility, targets: 1, range: [near, far], damage: 1d8}
      - {name: Guided Rocket Pods, test: system, targets: 2, range: near, damage: 1d10, recharge: 5-6}

  - name: Kaiju Tyrant
    hd: 5
    tags: [kaiju]
    text: A vast beast that drops from the sky on leathery wings, talons first.
    traits: [Acidic Blood 2, Flying]
    attacks:
      - {name: Ripping Talons, test: mobility, targets: 2, range: close, damage: 1d12}
      - {name: Maw Beam, test: mobility, targets: 1, range: [near, far], damage: 1d12}
      - {name: Piercing Screech, test: presence, targets: 2, range: [close, near], damage: 1d6, recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}

  - name: Anti-Mecha Destruction Squad
    hd: 6
    tags: [infantry]
    text: Elite troopers in powered suits, who hunt giants for a living.
    traits: [Active Camo, Jump Packs]
    attacks:
      - {name: Vulcan Cannons, test: mobility, targets: 1, range: [close, near], damage: 1d8}
      - {name: Plasma Grenades, test: mobility, targets: 2, range: [close, near], damage: 1d10, recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}
    note: The rulebook gives it the same attacks as the HD 4 [[Anti-Mecha Strike Team]].

  - name: Salvager Thunderer
    hd: 6
    tags: [mecha, salvager]
    text: Live cables writhe and spit from this heap of mismatched parts.
    traits: [Shock Armor 1d4]
    attacks:
      - {name: Galvanic Tendrils, test: mobility, targets: 3, range: [close, near], damage: 1d10}
      - {name: Constrict, test: power, targets: 1, range: close, damage: 1d8,
         text: "The target loses its next turn."}
      - {name: Core Surge, test: system, targets: 3, range: [close, near], recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}
