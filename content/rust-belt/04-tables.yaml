chapter: The Rust Belt

tables:
  # With bands, one table has several sets of odds. Each band must cover the whole die, with no gap or overlap.
  - name: Breakdown Results
    text: Roll after [[critical damage]], in the band that [[Breakdowns]] gives.
    roll: d20
    bands: [Sound, Battered, Failing]
    rows:
      - roll: {Sound: 1-8, Battered: 1-3}
        name: Shower of rust
        text: It looks far worse than it is.
      - roll: {Sound: 9-13, Battered: 4-7, Failing: 1-2}
        name: Sprung plate
        text: Lose 2 [[armor points]], or 2 hit points if you have fewer than that.
      - roll: {Sound: 14-17, Battered: 8-11, Failing: 3-5}
        name: Oil on the lenses
        text: Your next attack has [[disadvantage]].
      - roll: {Sound: 18-19, Battered: 12-15, Failing: 6-9}
        name: Seized joint
        text: All ground is [[difficult terrain]] until you spend an [[action]] to kick it loose.
      - roll: {Sound: 20, Battered: 16-18, Failing: 10-13}
        name: Split coolant line
        text: Roll your [[reactor die]] as each of your turns begins, until you spend an [[action]] to clamp the line.
      - roll: {Battered: 19-20, Failing: 14-17}
        name: Sheared mount
        text: One weapon, or one of an enemy's attacks, is out of use. Its owner chooses which.
      - roll: {Failing: 18-19}
        name: Fuel fire
        text: You and everything [[close]] to you take 1d6 damage.
      - roll: {Failing: 20}
        name: One thing after another
        text: Roll twice more.
        then: {table: Breakdown Results, times: 2}

  # Rows can be keyed by their rolls...
  - name: Belt Encounter
    text: Roll once for each journey. Use about one enemy for every two mecha.
    roll: 2d6
    rows:
      2: A [[Slag Hauler]] is coming, and a family's wagon is stuck on the line.
      3-4: A [[Gantry Strider]] is stacking houses by color. Some have people in them.
      5-6: A stream of [[Rivet Rat|Rivet Rats]] is carrying off the bridge that you need.
      7: Acid rain sets in. Shelter for an hour, or lose 1d4 [[armor points]] each.
      8-9: A party of [[Tallyman Cutter|Tallyman Cutters]] would like to see receipts for your mecha.
      10-11: A shot from a [[Tallyman Spotter]] wakes every [[Yard Dog]] in the district.
      12: {text: You find a warehouse with its seals unbroken., then: {table: Wreck Pickings, times: 3}}

  # ...or simply listed, one for each face of the die.
  - name: Wreck Pickings
    text: What is worth taking after a fight.
    roll: d6
    rows:
      - Only a Tallyman's tag, claiming the wreck and everything in it.
      - Copper wire worth 1d6 × 10 [[credits]].
      - A dented can of [[Repair Nanites]], thirty years out of date and perfectly good.
      - A boiler door that will do as a [[Shield]].
      - {text: A crate of army stock., then: {table: Loot}}
      - {text: "A working [[module]], if you have the [[downtime]] to fit it.", then: {kind: module}}
