# Actors and items for the community system at github.com/rob8341/mecha-hack. docs/mappings.md explains this file.
# The system's descriptions are plain text, so none of them uses `html`.
system: mecha-hack

actors:
  - kind: enemy
    players: false
    type: enemy
    prototypeToken:
      disposition: -1
      bar1: {attribute: hitPoints}
    system:
      flavourText: =join([f'HD {hd}', text, note, gm, credit], '\n\n')
      # Placing a token rolls this and overwrites the hit points, so it is the figure itself.
      hitDice: =f'{hp}'
      hitPoints: {value: =hp, max: =hp}
      armorPoints: {value: =armor_points or 0, max: =armor_points or 0}
      boss: =boss or False
    items:
      - each: t in traits
        name: =f'{t}'
        type: enemyTrait
        system: {description: =t.text}
      # The system rolls 1d6 for an attack with no damage, so such an attack becomes a trait.
      - each: a in attacks if not a.damage
        name: =a.name
        type: enemyTrait
        system:
          description: =join([a.facts, a.text], '\n')
      - each: a in attacks if a.damage
        name: =a.name
        type: ='enemyRechargeAttack' if a.recharge else 'enemyAttack'
        system:
          # The sheet has room for one range and a number of targets. The exact wording is in here.
          description: =join([a.facts, a.text], '\n')
          damage: =a.formula.damage
          defendStat: =a.test
          targets: =number(a.targets) or 1
          attackRange: =[r for r in ['close', 'near', 'far', 'distant'] if r in a.range][-1]
          ready: =False if a.recharge else None

  - kind: mecha
    type: mecha
    prototypeToken:
      actorLink: true
      disposition: 1
      bar1: {attribute: hitPoints}
      bar2: {attribute: armorPoints}
    system:
      pilot: =pilot.name
      pilotRecord: =record
      chassis: =chassis.name
      level: =level
      stats:
        power: {value: =power}
        mobility: {value: =mobility}
        system: {value: =system}
        presence: {value: =presence}
      hitPoints: {value: =hp, max: =hp}
      armorPoints: {value: =armor_points, max: =armor_points}
      dice: {hit: =hit_die, damage: =damage_die, reactor: =reactor_die}
      notes: |-
        =join([f'Callsign: {callsign}', text, note, credit], '\n\n')
    items:
      - each: a in pilot.abilities
        name: =a.name
        type: pilotAbility
        system: {description: =a.text}
      - each: a in chassis.abilities
        name: =a.name
        type: chassisAbility
        system: {description: =a.text}
      - each: m in modules
        copy: m
      - each: g in gear
        copy: g
        name: =f'{g.name} × {g.quantity or g.rating}' if g.kind != 'consumable' else None
        system:
          uses: =(g.quantity or number(g.rating)) if g.kind == 'consumable' else None
          qualities: =join(g.qualities) or None

items:
  - kind: module
    type: module
    system:
      description: &description =join([text, facts, note], '\n')
      moduleType: =category

  - kind: equipment
    when: category == 'weapon'
    type: weapon
    system:
      description: *description
      range: =reach
      hands: ='twoHanded' if (hands or 1) > 1 else 'oneHanded'
      cost: =shown.cost

  - kind: equipment
    when: category in ['armor', 'shield']
    type: armor
    system: {description: *description, armorBonus: =armor_points, cost: =shown.cost}

  - kind: equipment
    type: equipment
    system: {description: *description, cost: =shown.cost}

  - kind: consumable
    type: consumable
    system: {description: *description, uses: 1, cost: =shown.cost}

  - kind: trait
    players: false
    type: enemyTrait
    system: {description: *description}
