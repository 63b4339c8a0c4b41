# A file holds lists of entries, each under the plural of its kind. It can mix kinds.
chapter: The Rust Belt  # for every entry in this file

rules:
  - name: Running the Rust Belt
    # Text is Markdown. [[Double brackets]] link to any entry, in this pack or in the game.
    text: |
      The Belt built the machines for a war, and was shut down the day that the war moved on. For forty years the
      [[Tallymen]] have sold it off by the ton. Now the town of [[Last Whistle]] has hired a [[fireteam]], because
      something has started taking the metal back: first the wrecks, then the rails, and last week the water tower.
      Every night there is a glow over [[Foundry Nine]].

      Give each job one or two fights, and roll a [[Belt Encounter]] on the way. After a win, roll once on
      [[Wreck Pickings]]. Machines here are old and break in interesting ways, so use [[Breakdowns]].
    # Only the GM's edition (hardpoint build --gm) has what is under gm.
    gm: |
      Run these four jobs in order, with a [[level]] for each.

      1. **The water tower.** Drag marks lead to two [[Rivet Rat|Rivet Rats]] and a [[Yard Dog]], who are cutting it up.
         Recover it in under five [[moments]] of fighting and it still holds water.
      2. **The toll.** A [[Tallyman Collector]] and two [[Tallyman Cutter|Cutters]] hold the only bridge. They blame the
         town for the thefts. Beaten or persuaded, they hand over a map of the freight line.
      3. **The night train.** A [[Slag Hauler]] is taking the town's generator east, with a [[Furnace Dog]] for escort.
         Catching it is a [[Skill Challenges|skill challenge]]; on a failure, a [[Gantry Strider]] joins the fight.
      4. **The last shift.** [[The Foreman]] waits on the casting floor. Under it is [[Unit One]].

  - name: Breakdowns
    tags: [optional]
    text: |
      When a mecha or an enemy takes [[critical damage]] and is still standing, roll on [[Breakdown Results]]. Choose
      the band by the hit points that it has left:

      - **Sound:** more than half.
      - **Battered:** half or fewer, but more than a quarter.
      - **Failing:** a quarter or fewer.

      A result that names no end lasts until a [[short rest]]. Enemies roll no dice of their own, so where one would
      have [[disadvantage]], the players have [[advantage]] against it. Where it would roll a [[reactor die]], it takes
      1d4 damage.

factions:
  - name: Tallymen
    leader: Auditor Brack
    text: |
      A gang descended from the Belt's stock clerks. They hold that every bolt in it is still on their books, and they
      give a receipt for whatever they take from you.
    gm: The count has been coming up short for a year, and Brack is frightened. She will pay well to learn why.

locations:
  - name: Last Whistle
    text: |
      Nine hundred people live in this railway roundhouse. Its turntable is the only repair bay for days around, and
      the only safe place for a [[long rest]].

  - name: Tollgate Bridge
    held_by: Tallymen
    text: |
      The one crossing of the Acid Canal, with stacked freight cars for [[cover]] at both ends. The toll is 20
      [[credits]] a mecha. The canal is an [[Environmental Hazards|environmental hazard]].

  - name: Foundry Nine
    text: |
      A casting hall so large that it has its own weather. Heaps of ore make the floor [[difficult terrain]], and a
      siren still sounds three times a day for the change of shift.
    gm: |
      At the siren, every machine in the hall stands still for one [[moment]]. A [[System]] test in the control room
      sounds it early, once.
