enemies:
  - name: Jump-Pod
    hd: 1
    tags: [mecha]
    text: A two-legged machine that hops across the field and looses homing rockets.
    traits: [Leap]
    attacks:
      - {name: Beam Spitters, test: mobility, targets: 1, range: [close, near], damage: 1d4}
      - {name: Guided Rocket Pods, test: system, targets: 2, range: near, damage: 1d6, recharge: 5-6}

  - name: Kaiju Spawnling
    hd: 1
    tags: [kaiju]
    text: Just out of the egg, this alien beast already wants to eat everything.
    traits: [Acidic Blood 1]
    attacks:
      - {name: Rending Claws, test: mobility, targets: 1, range: close, damage: 1d6}
      - {name: Dorsal Spines, test: mobility, targets: 1, range: near, damage: 1d4}

  - name: Labor Bot
    hd: 1
    tags: [mecha]
    text: A building-site machine, long overdue for oil and a coat of paint.
    traits: [Thick Plating 1]
    attacks:
      - {name: Fists, test: mobility, targets: 1, range: close, damage: 1d4}
      - {name: Welding Beam, test: mobility, targets: 1, range: near, damage: 1d4}

  - name: Mecha Recruit
    hd: 1
    tags: [mecha]
    text: The mass-produced foot soldier of a mecha army, with a shield, a gun and little else.
    traits: [Thick Plating 1]
    attacks:
      - {name: Shield Bash, test: mobility, targets: 1, range: close, damage: 1d4}
      - {name: Submachine Gun, test: mobility, targets: 1, range: near, damage: 1d6}

  - name: Mecha Sniper
    hd: 1
    tags: [mecha]
    text: An army marksman that fades into the scenery and shoots from a long way off.
    traits: [Active Camo, Sharpshooter 1d4]
    attacks:
      - {name: Bayonet, test: mobility, targets: 1, range: close, damage: 1d4}
      - {name: Long-Range Beam Rifle, test: mobility, targets: 1, range: [near, far], damage: 1d6}

  - name: Anti-Mecha Hovertank
    hd: 2
    tags: [vehicle]
    text: A floating slab of armor whose main gun was made to crack mecha open.
    traits: [Thick Plating 1, Hover]
    attacks:
      - {name: Armor-Piercing Cannon, test: mobility, targets: 1, range: [near, far], damage: 1d8}
      - {name: Chain Gun, test: mobility, targets: 2, range: [close, near], damage: 1d4}

  - name: Frontier Patrol Mecha
    hd: 2
    tags: [mecha]
    text: A border guard that trades heavy plate for the kit to stay out on long patrols.
    traits: [Thick Plating 1]
    attacks:
      - {name: Laser Axe, test: mobility, targets: 1, range: close, damage: 1d6}
      - {name: Machine Gun, test: mobility, targets: 1, range: near, damage: 1d6}

  - name: Kaiju Drone
    hd: 2
    tags: [kaiju]
    text: As tall as an office block, with a throat that fires raw energy.
    traits: [Acidic Blood 1]
    attacks:
      - {name: Rending Claws, test: mobility, targets: 1, range: close, damage: 1d6}
      - {name: Maw Beam, test: mobility, targets: 1, range: [near, far], damage: 1d8}
      - {name: Thundering Roar, test: presence, targets: 1, range: [close, near], recharge: 5-6,
         text: "The target rolls its [[reactor die]]."}

  - name: Mechwalker
    hd: 2
    tags: [mecha]
    text: A steel spider that must plant its legs before its huge gun can speak.
    traits: [Thick Plating 1]
    attacks:
      - {name: Beam Spitters, test: mobility, targets: 2, range: [close, near], damage: 1d6}
      - {name: Thunder Cannon, test: mobility, targets: 1, range: [near, far], damage: 1d10, recharge: 5-6}

  - name: Salvager Berserker
    hd: 2
    tags: [mecha, salvager]
    text: Scrap, bad welds and axes, all in a hurry to reach you.
    traits: [Frenzied 1d4]
    attacks:
      - {name: Plasma Axe, test: mobility, targets: 1, range: close, damage: 1d6}
      - {name: Throwing Axes, test: mobility, targets: 1, range: near, damage: 1d6}

  - name: Heavy Construction Bot
    hd: 3
    tags: [mecha]
    text: |
      The [[Labor Bot]]'s big sibling: thicker in the hide and enormously strong.
    traits: [Thick Plating 2]
    attacks:
      - {name: Fists, test: mobility, targets: 1, range: close, damage: 1d10}
      - {name: Welding Beam, test: power, targets: 1, range: near, damage: 1d6}

  - name: Ion Emplacement
    hd: 3
    tags: [emplacement]
    text: A dug-in ion gun that seldom misses, however far away you are.
    traits: [Immobile, Barricaded]
    attacks:
      - {name: Point-Defense Turret, test: mobility, targets: 1, range: [close, near], damage: 1d8}
      - {name: Ion Barrage, test: system, targets: 2, range: [far, distant], recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}

  - name: Kaiju Baron
    hd: 3
    tags: [kaiju]
    text: A great brute of a beast whose jaws can close around a whole mecha.
    traits: [Acidic Blood 2]
    attacks:
      - {name: Crushing Bite, test: power, targets: 1, range: close, damage: 1d10}
      - {name: Maw Beam, test: mobility, targets: 1, range: [near, far], damage: 1d8}
      - {name: Thundering Roar, test: presence, targets: 2, range: [close, near], recharge: 5-6,
         text: "Each target rolls its [[reactor die]]."}

  - name: Mecha Ace
    hd: 3
    tags: [mecha]
    text: A veteran pilot in a scarred machine that carries the best of everything.
    traits: [Ace]
    attacks:
      - {name: Beam Sword, test: mobility, targets: 1, range: close, damage: 1d8}
      - {name: Beam Rifle, test: mobility, targets: 1, range: [near, far], damage: 1d8}
      - {name: Flashbang, test: system, targets: 2, range: [close, near], recharge: 5-6,
         text: "Each target has [[disadvantage]] on its next test."}

  - name: Mechwalker Disabler
    hd: 3
    tags: [mecha]
    text: A [[Mechwalker]] refitted to shut its prey down.
    traits: [Thick Plating 2]
    attacks:
      - {name: Beam Spitters, test: mobility, targets: 2, range: [close, near], damage: 1d8}
      - {name: EMP Blast, test: system, targets: all, range: [close, near],
         text: "Each target rolls its [[reactor die]]."}
    note: EMP Blast has no recharge in the rulebook, though every other attack on all targets does.
