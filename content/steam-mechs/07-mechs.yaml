chapter: Mechs

rules:
  - name: Reading a Mech
    text: |
      A mech acts on its [[pilot]]'s initiative, changed by the figure shown. Each attack gives a
      proficiency bonus, which counts only if its operator has [[Weapon Proficiency]] for the type named
      under *Trained in*.
    note: |
      Our copy of the source has lost every mech's hit points, defenses, speed, size and ability
      scores, and the damage of all but two weapons. The GM must supply them. Power, crew and cargo
      appear only where a mech's description gives them.

mechs:
  - name: Flanigan Warrior
    aliases: [Warrior Walker]
    power: Man-powered
    laborers: 2
    text: |
      Two [[Laborer|laborers]] crank this walker along with hands and feet, while a lone [[pilot]] steers
      and handles every weapon. It is meant to tip a fight between foot soldiers, and is outmatched by
      other mechs and by Lunar Dragons.
    attacks:
      - {name: Sword Attack, type: Melee, action: Standard, usage: At-will, proficiency: +3, trained_in: Warrior Walker, operator: Pilot}
      - {name: Trample, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Warrior Walker, operator: Pilot}
      - {name: Big Crossbow, type: Ranged, action: Standard, usage: At-will, proficiency: +2, trained_in: Warrior Walker, operator: Pilot}
    note: The source heads this mech Flanigan Warrior, then calls it the Warrior Walker.

  - name: Flanigan Totem
    aliases: [Flanigan Totem Mech, Totem]
    initiative: -1
    power: Man-powered
    laborers: 4
    passengers: 1
    text: |
      Human nomads and tribes like the Totem because anyone can learn to run it. Four
      [[Laborer|laborers]] row in an armored compartment, the [[pilot]] steers from the front, and a
      [[passenger]] at the top can shoot in any direction through a firing port. Every station is enclosed.
    attacks:
      - {name: Kick / Ram, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Warrior Walker, operator: Pilot}
      - {name: Trample, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Warrior Walker, operator: Pilot}
      - name: Large Catapult
        type: Ranged
        proficiency: +1
        operator: Laborer
        damage: 3d6
        ability: Intelligence
        range: 30
        long_range: 60
        minimum_range: 15
        load: 1
        group: Artillery
        qualities: [Inaccurate, High Critical]
        cost: 550
        text: It reaches down into the rowing compartment and the rowers work it, so the Totem must halt to shoot.
    note: The melee attacks use Warrior Walker proficiency as printed, which may be a slip for Totem.

  - name: Defender
    text: |
      A cheap wooden machine, and a common sight in the Legion. The plans are easy to come by, so
      plenty of others build it too.
    attacks:
      - {name: Large Mace, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Defender}
      - {name: Trample, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Defender}
    note: The title is lost from the source; the name comes from its description.

  - name: MagWagon (Freight Model)
    aliases: [MagWagon]
    initiative: -1
    power: Steam-powered
    passengers: 8
    cargo: 16000
    text: |
      When the Stenians wanted a fleet in a hurry, they built big, frightening mechs out of whatever
      was to hand. The stone-armored MagWagon was one. Better designs have since pushed many of them
      into hauling freight, and this model looks like a dump truck that has learned to walk.

      The head seats two Medium creatures, the [[pilot]] and the main [[gunner]]. The boiler and the
      coal share a vast hold, which takes either a full load of cargo, however dense, or eight
      [[Passenger|passengers]]. The steam cannon is its only mounted weapon.
    attacks:
      - {name: Kick / Punch, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: MagWagon, operator: Pilot}
      - {name: Trample, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: MagWagon, operator: Pilot}
      - {name: Medium Steam Cannon, type: Ranged, action: Standard, usage: At-will, proficiency: +2, trained_in: MagWagon, mount: Left arm}
    note: |
      The source's attack line puts the cannon in the "Medium Hand", but its description says the left
      arm. It spells the name both MagWagon and Magwagon.

  - name: Talon
    aliases: [Talon Mech]
    initiative: -1
    passengers: 12
    text: |
      Independent dwarven operators, growing rich on deadly back roads, wanted a hauler that could
      look after itself. Until then a mech was built to carry or to fight; the Talon does both, at a
      steep price for its size. Besides the crew it sleeps four [[Passenger|passengers]] in comfort or
      twelve without, and the berths fill with goods whenever goods pay better.

      A Talon avoids fights. Under fire, its [[pilot]] flees if the ground allows, and otherwise charges
      to bring the buzzsaws to bear. It seldom meets disciplined mechs or long-range guns. Its usual
      foes are local monsters, or rust riders and Irontooth clansmen in ones and twos.
    attacks:
      - {name: Kick, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Talon, operator: Pilot}
      - {name: Trample, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Talon, operator: Pilot}
      - {name: Huge Buzzsaw Arms, type: Melee, count: 2, action: Standard, usage: At-will, proficiency: +3, trained_in: Talon, operator: Pilot}

  - name: Rexwood Gun Walker
    aliases: [Gun Walker]
    text: |
      Rexwood sells mechs to anyone, and turns out this light model in quantity as a cannon on legs.
      Traders are taking to it, though no army is known to have done so. The [[pilot]] has nobody to help
      with loading, so a few rounds pass between shots.
    attacks:
      - {name: Ram, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Defender}
      - {name: Light Steam Cannon, type: Ranged, action: Standard, usage: At-will, proficiency: +2, trained_in: Cannons, operator: Pilot}
    note: |
      The title is lost from the source; the name comes from its description. Both proficiencies are as
      printed, though Defender is another mech and [[Weapon Proficiency]] is taken for a type of mech,
      not for cannons.

  - name: Iron Giant
    initiative: -10
    text: |
      The dwarves built these in the first age of walkers. Sixteen were enough to ruin the Elf Empire,
      and historians remember them as the Titans of Steel.
    attacks:
      - {name: Kick / Ram, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Iron Giant, operator: Pilot}
      - {name: Trample, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Iron Giant, operator: Pilot}
      - name: Heavy Cannons
        type: Ranged
        count: 2
        proficiency: +3
        operator: Gunner
        mount: Shoulders
        damage: 4d10
        ability: Intelligence
        range: 130
        long_range: 260
        load: 3
        group: Artillery
        qualities: [Armor Piercing, Inaccurate, High Critical, Requires Cooling]
        text: Each is a Gargantuan gun that throws a 16-pound ball.
    note: |
      The title is lost from the source; the name comes from its description. Initiative is −10 as
      printed, although no other mech is slower than −1.

  - name: Early Juggernaut
    aliases: [Juggernaut]
    initiative: -1
    text: |
      A survivor from the first generation of Juggernauts. The line is now the backbone of the Stenian
      fleet, which sends one in front even when the job needs no mech. An early model was once
      [[Tripping a Mech|pulled over by orcs]].
    attacks:
      - {name: Huge Axe, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Juggernaut, mount: Right hand}
      - {name: Trample, type: Melee, action: Standard, usage: At-will, proficiency: +2, trained_in: Juggernaut}
      - {name: Light Cannon, type: Ranged, action: Standard, usage: At-will, proficiency: +3, trained_in: Juggernaut, mount: Left hand}
    note: The axe's line in the source ends in a dash, where an operator may once have been named.
