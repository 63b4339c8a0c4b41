chapter: Chassis

rules:
  - name: Acquire Materials
    aliases: [Step 2]
    text: |
      Gather parts worth your [[Pick a Chassis|chassis]]'s cost in Currency. It need not be cash: salvage,
      captured mecha or an old machine to strip down will all do. Getting them can be an adventure in
      itself, whether that means picking over wrecks in a Scavengers game or wrestling the quartermasters
      in a Fully Stocked one.

      A [[3rd Generation]] chassis also needs a reactor of the [[G.E.N.E.S.Y.S.]] type and some [[Orbital Alloy]]. Neither can
      be bought or found in a scrap heap. Talk them out of an organization that would rather keep them,
      or cut them from a fallen enemy. A gifted mechanic might even improvise them; see
      [[Advanced Reactor]] and [[Advanced Armor]].

  - name: Construct the Chassis
    aliases: [Step 3]
    text: |
      With plans and [[Acquire Materials|materials]] in hand, make a Mechanics check at your
      [[Pick a Chassis|chassis]]'s difficulty.

      - **Success.** The frame stands, and you go on to [[customize the chassis]]. Extra Successes shorten
        the [[build time]].
      - **Failure.** A day is wasted, and you may roll again. That assumes that the GM does not turn your
        Threat or Despair into a disaster, and that the enemy does not find the hangar first.

      [[Spending Symbols|Spend the check's symbols]] on Chassis options.

options:
  - name: Extra Hard Point
    steps: Chassis
    advantage: 2
    limit: 1
    hard_points: +1
    text: You find room for one more customization hard point.

  - name: Backseat Driver
    steps: Chassis
    advantage: 2
    limit: 2
    crew: +1
    text: There is a seat for one more crew member or passenger.

  - name: Reinforced Construction
    steps: Chassis
    advantage: 2
    hull_threshold: +1
    text: Extra bracing adds 1 to the hull threshold.

  - name: Miniaturized Mecha
    steps: Chassis
    advantage: 3
    limit: 1
    silhouette: -1
    text: Everything packs into a frame one silhouette smaller.

  - name: Efficient Construction
    steps: Chassis
    advantage: 3
    limit: 1
    cost_percent: -50
    text: You waste so little that half the [[Acquire Materials|Currency]] is left over.
    note: The source does not cover taking this with [[Sloppy Construction]]. The builder lets the two cancel out.

  - name: Mega Mecha
    steps: Chassis
    advantage: 3
    silhouette: +1
    encumbrance: +5
    text: The frame comes out one silhouette larger, with 5 more encumbrance.
    note: The source sets no limit on this option, although it limits [[Miniaturized Mecha]].

  - name: Too Tough to Hurt
    steps: Chassis
    triumph: 1
    limit: 1
    grants: Massive
    text: The mecha gains [[Massive]] 1, or 1 more if it is Massive already.
    note: As printed it can be taken only once, so it can raise only a rating that came from somewhere else.

  - name: Schematic
    steps: Chassis
    triumph: 1
    rebuild_difficulty: -1
    text: You draw up proper plans. Building on this type of chassis is one [[Difficulties|difficulty]] easier from now on, down to Simple.

  - name: Modifiable
    steps: Chassis
    triumph: 1
    attachment_difficulty: -1
    text: Fitting or modifying this mecha's attachments is one [[Difficulties|difficulty]] easier, down to Easy.

  - name: Advanced Reactor
    steps: Chassis
    triumph: 2
    grants: G.E.N.E.S.Y.S.
    text: You may fit a reactor of the [[G.E.N.E.S.Y.S.]] type, and it takes up no hard points.
    note: The source writes HP, which here means hard points. The builder assumes that you fit the reactor, and that it brings the trait of the same name.

  - name: Advanced Armor
    steps: Chassis
    triumph: 2
    grants: Orbital Alloy
    text: You may give the mecha [[Orbital Alloy]], and it takes up no hard points.
    note: The source writes HP, which here means hard points. The builder assumes that you take the trait.

  - name: Redundant Systems
    steps: Chassis
    triumph: 2
    limit: 1
    choices: [Hull, Strain]
    hull_threshold: +5
    strain_threshold: +5
    text: Backups add 5 to one threshold of your choice, hull or strain.

  - name: Transformer
    steps: Chassis
    triumph: 2
    grants: Frame Shift
    text: The mecha can change shape, and has [[Frame Shift]]. Make its other form by rolling up another design on the same type of chassis.

  - name: Difficult Assembly
    steps: Chassis
    threat: 2
    later_upgrades: +1
    text: The frame is awkward to work on. One of the checks to [[customize the chassis]] has its difficulty upgraded once.

  - name: Difficult to Repair
    steps: Chassis
    threat: 3
    repair_difficulty: +1
    text: Nothing is where a mechanic can reach it, so repairs are one [[Difficulties|difficulty]] harder.

  - name: Sloppy Construction
    steps: Chassis
    threat: 3
    limit: 1
    cost_percent: +50
    text: Spoiled parts make the build cost half as much [[Acquire Materials|Currency]] again. Work stops until you can pay.

  - name: Faulty Wiring
    steps: Chassis
    despair: 1
    critical_hit: Major Systems Failure
    text: When a Driving or Piloting check in this mecha rolls 3 Threat or a Despair, the GM can spend that to inflict the Major Systems Failure critical hit.

  - name: Ready to Blow
    steps: Chassis
    despair: 2
    critical_modifier: +20
    text: Add 20 whenever a critical hit is rolled against this mecha.
