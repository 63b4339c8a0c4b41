chapter: Movement and Combat

rules:
  - name: Speed
    text: |
      Legs alone give a mech a base speed of 25 hexes, or 35 if it is [[gargantuan]]. A hex is 15 feet.

      **Speed = base speed + 5 × [[Engines]]**, and never below 0.

      Engines +5 adds 25 hexes, Engines 0 leaves the base as it is, and Engines −3 takes away 15. At
      speed 0 the mech cannot move itself.

      In an atmosphere a mech has no way to fly, or even to slow a fall.

  - name: Space Speed
    text: |
      In space a mech propels itself, and needs both engines and power to do it.

      **Space speed = [[Engines]] × [[Reactor]] × 10,000** kilometers a turn. A tenth of that is its
      speed per second.

      If either score is 0 or less, the mech goes nowhere: Engines +1 with Reactor 0 gives 0.
    note: |
      Multiplying two negative scores would give a positive speed, but the source's prose rules out
      moving with a negative score, and we follow the prose. Its rules for movement in space combat are
      on a page that we do not have.

  - name: Initiative
    text: |
      **Initiative = ([[Engines]] + [[Systems]]) ÷ 3**

      Engines −5 and Systems +8 give +1.
    note: |
      The source adds a third of each score and gives no rule for rounding. Rounding each third down
      would spoil its own example, so we add first, then round down as its other formulas do.

  - name: Evasion
    text: |
      To slip out of an [[engagement]], roll a d20 and add your evasion.

      **Evasion = [[Engines]] ÷ 2**, rounded down. Engines +3 gives +1.

  - name: Engagement
    text: |
      Every engagement roll gets your engagement as a bonus. To avoid being engaged, see [[evasion]].

      **Engagement = [[Engines]]**
    note: The source does not explain engagement rolls any further.
