title: Mech
description: A crewed walker, driven by steam or by muscle.
x-plural: Mechs
x-columns: [power, initiative, best_proficiency]
required: [attacks]
properties:
  initiative:
    title: Initiative
    description: Added to the pilot's own initiative.
    type: integer
    default: 0
    x-show: "Pilot {value:+}"
  power:
    title: Power
    description: What drives the mech, which decides its critical hit table.
    enum: [Steam-powered, Man-powered]
  critical_hits:
    title: Critical hits
    description: The table to roll on when this mech takes a critical hit.
    x-ref: table
    x-formula: "f'{power} Critical Hits' if power else None"
    x-roll: "f'{power} Critical Hits' if power else None"
  laborers:
    title: Laborers
    description: How many laborers it takes to reach top speed.
    type: integer
    minimum: 0
  passengers:
    title: Passengers
    description: The most passengers that it has room for.
    type: integer
    minimum: 0
  cargo:
    title: Cargo
    description: The heaviest load that its hold takes, in pounds.
    type: integer
    minimum: 0
    x-show: "{value:,} lb"
  best_proficiency:
    title: Best proficiency
    description: The highest proficiency bonus among its attacks.
    type: integer
    x-formula: max(a.proficiency for a in attacks)
    x-show: "{value:+}"
  attacks:
    title: Attacks
    description: The mech's weapons, its fists and feet among them.
    type: array
    minItems: 1
    examples:
      - [{name: Trample, type: Melee, action: Standard, proficiency: 2}]
    items:
      type: object
      required: [name, type, proficiency]
      properties:
        name: {title: Name, description: What the attack is called., type: string}
        type: {title: Type, description: Whether it strikes up close or from afar., enum: [Melee, Ranged]}
        count: {title: Number, description: "How many the mech carries, if more than one.", type: integer, minimum: 2}
        action: {title: Action, description: The action that one attack takes., enum: [Standard, Move, Minor]}
        usage: {title: Usage, description: How often it can be used., type: string}
        proficiency:
          title: Proficiency
          description: The bonus to hit for an operator who is proficient.
          type: integer
          x-show: "{value:+}"
        trained_in: {title: Trained in, description: The Weapon Proficiency that earns the bonus., type: string}
        operator: {title: Operator, description: Who makes the attack., x-ref: crew-role}
        mount: {title: Mount, description: Where on the mech the weapon sits., type: string}
        damage: {title: Damage, description: The dice rolled on a hit., type: string, format: dice}
        ability: {title: Modified by, description: The ability added to both the attack roll and the damage., type: string}
        range: {title: Range, description: Normal range., type: integer, minimum: 1}
        long_range: {title: Long range, description: The farthest that it can shoot., type: integer, minimum: 1}
        minimum_range: {title: Minimum range, description: The nearest that it can shoot., type: integer, minimum: 1}
        load: {title: Load, description: Standard actions needed to load it., type: integer, minimum: 1, x-show: "{value} standard"}
        group: {title: Group, description: Its weapon group., type: string}
        qualities: {title: Properties, description: Its weapon properties., type: array, items: {type: string}}
        cost: {title: Cost, description: Its price in gold pieces., type: integer, minimum: 0, x-show: "{value:,} gp"}
        text: {title: Text, description: Anything else about the attack., type: string, format: markdown}
      x-checks:
        - id: range-order
          assert: range <= long_range
          message: "{name} has a long range of {long_range}, which is shorter than its normal range of {range}."
          hint: Put the smaller figure in range and the larger in long_range.
