chapter: Game Master Tools

rules:
  - name: Mecha Missions
    text: |
      Mecha are built to fight, but the reason for the fight can be anything: a fuel convoy to guard, a relic to fetch,
      a city in a kaiju's path. Roll a mission from these tables, or browse them for ideas.

      1. [[Mission Generator]] gives the foe, the goal and the place.
      2. [[Mission Environments]] and [[Mission Openers]] set the first scene.
      3. [[Mission Hazards]] and [[Mission Complications]] make things go wrong.
      4. [[Enemy Tactics]] says how the other side fights, and [[Loot]] what it leaves.

tables:
  - name: Mission Generator
    roll: d10
    columns: [Enemy, Objective, Location]
    separately: true
    rows:
      - [A guerrilla cell, Wipe out the opposition, A city in ruins]
      - [Workers in revolt, Hold a position, Deep in the wilds]
      - [An armed movement, See a convoy through, The site of a past battle]
      - [Mecha for hire, Scout the area, A scorched desert]
      - [Soldiers who have deserted, Bring someone or something home, A disused port]
      - [Raiders in machines, Wreck key supplies, A dump for dead mecha]
      - [Armed drones, Stop an invasion, A settlement on a moon]
      - [Kaiju from another world, Draw the enemy's attention, The hulk of a battlecruiser]
      - [An empire's best-equipped troops, Relieve a friendly force, Among the corals]
      - [Alien mecha never seen before, Take their leader alive, Among the asteroids]

  - name: Mission Openers
    text: How the [[fireteam]] arrives.
    roll: d6
    rows:
      - You fall from orbit into the middle of the fight.
      - You creep up in the dark.
      - A prototype teleporter puts you on the spot.
      - You burst up out of forgotten tunnels.
      - You come in unseen, through deep and murky water.
      - The alarm sounds. The enemy has come to your base.

  - name: Mission Hazards
    text: Trouble along the way.
    roll: d10
    rows:
      - {name: Angry workers, text: "A [[Presence]] test talks them down."}
      - {name: Laser tripwires, text: "Fail a [[Mobility]] test, and the mines deal 1d6 damage."}
      - {name: Collapse overhead, text: "Fail a [[Power]] test to knock the rubble aside, and it deals 2d6 damage."}
      - {name: Runaway recruits, text: "A [[Presence]] test wins them and their mecha to your side."}
      - {name: Shelling, text: "Fail a [[Mobility]] test to reach [[cover]], and it deals 2d8 damage."}
      - {name: Magnetic storm, text: "A [[System]] test gets your sensors reading true again."}
      - {name: Bad intelligence, text: The enemy opens the mission with an ambush.}
      - {name: Blast wave, text: "Fail a [[Power]] test, and it deals 2d6 damage."}
      - {name: Neutral force, text: "To keep the peace, pass a [[Presence]] test or back off."}
      - {name: Electromagnetic pulse, text: "Fail a [[System]] test, and you must roll your [[reactor die]]."}

  - name: Mission Complications
    text: A twist for when things are going too well.
    roll: d10
    rows:
      - An old friend sells you out.
      - Your mecha's access codes are in enemy hands.
      - There are civilians in the line of fire.
      - Strangers join the battle, on nobody's side.
      - Someone switches on a prototype weapon.
      - Rivals are after the same supplies as you.
      - Long-range guns start to pound your position.
      - Friends call for help from beyond the mission zone.
      - Thick smoke or fog leaves you only your sensors to see by.
      - The place is full of fuel, and one stray shot could set it off.

  - name: Mission Environments
    text: The ground that you fight over.
    roll: d8
    rows:
      - {name: Desert, text: Mountains of sand and miles of baked flats.}
      - {name: Space, text: "Dead warships, tumbling rocks and wandering moons."}
      - {name: Underwater, text: Reefs and sunken hulls loom out of the murk.}
      - {name: Urban, text: Skyscrapers stand over rubble and blocked roads.}
      - {name: Volcanic, text: "The ground gives way, the lava runs, and the peak is about to blow."}
      - {name: Wilderness, text: Overgrown hills cut by fast water.}
      - {name: Polar, text: "Ice that splits, snow that slides and lakes that may not hold you."}
      - {name: Lunar, text: "Airless, cratered, and easy to leap across."}

  - name: Enemy Tactics
    text: How the other side fights.
    roll: d10
    rows:
      - They shoot from [[cover]], and fall back if you advance.
      - They rush to [[close]] range and tear into you.
      - They dig in behind [[cover]] and [[difficult terrain]].
      - They split up to catch you from two sides.
      - They stay scattered and never stand still.
      - They circle you again and again, probing for a gap.
      - They come at you savagely, and do not care if they survive.
      - They strike, withdraw and strike again.
      - They waste no motion, and every move is meant to kill.
      - They lure you onto ground that they have trapped.

  - name: Loot
    text: Roll a d8 for the row and a d6 for the column.
    roll: d8
    across: d6
    columns: [1-2, 3-4, 5-6]
    rows:
      - roll: 1-2
        cells:
          - "[[Frag Grenade]]"
          - A heavy weapon, [[Heavy Melee Weapon|melee]] or [[Heavy Ranged Weapon|ranged]]
          - "[[Shield]]"
      - roll: 3-4
        cells: ["[[Arc Grenade]]", "[[Sensor Jammer]]", "[[Scouting Drone]]"]
      - roll: 5-6
        cells: ["[[Repair Nanites]]", "[[Explosive Rounds]]", "[[Heavy Armor]]"]
      - roll: 7-8
        cells:
          - "[[Boost Kit]]"
          - "[[One-Shot Module]]"
          - text: A light weapon, [[Light Melee Weapon|melee]] or [[Light Ranged Weapon|ranged]], with a quality
            then: {kind: quality}
    note: The rulebook's table has a Scanning Drone, which we take to be the Scouting Drone.
