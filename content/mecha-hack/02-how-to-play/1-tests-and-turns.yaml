chapter: How to Play

rules:
  - name: Your Character
    text: |
      You play a mecha, which has two halves: a [[Choose a Pilot|pilot]] and a [[Choose a Chassis|chassis]]. They take
      the place of the species and class of other games, and they count as one character. The game stands alone, with
      no need for *The Black Hack* or any other.

  - name: Testing Attributes
    aliases: [Test, Attributes, Power, Mobility, System, Presence]
    text: |
      Routine tasks just happen. For anything risky, make a **test**: roll a d20, and succeed if it comes up
      [[The Core Mechanic|lower than the attribute]].

      | Attribute | Covers | For example |
      |---|---|---|
      | **Power** | Force and attacks | Shooting, toppling a ruin, standing firm against a charge |
      | **Mobility** | Speed and defense | Dodging shells, turning a blade aside, sneaking |
      | **System** | Sensors and computing | Sweeping for contacts, finding a weak spot, jamming a signal |
      | **Presence** | The pilot's nerve and influence | Cowing a foe, inspiring friends, mastering fear |

  - name: Advantage and Disadvantage
    aliases: [Advantage, Disadvantage]
    text: |
      Roll the d20 twice for the [[test]]. With **advantage**, keep the better result (2d20kl1); with
      **disadvantage**, keep the worse (2d20kh1). Abilities grant them, and so can the GM when the situation calls
      for it.

      Neither stacks, so two dice are the most you ever roll. If a test has both, they cancel.

  - name: Modifying Rolls
    text: |
      The GM may add a number to the d20 when a task is unusually hard or a foe unusually strong.

      Against an enemy whose [[hit dice]] exceed your level, add the difference to each [[test]] that could decide the
      fight. At level 3, for instance, you dodge an HD 5 enemy with d20+2.

  - name: Actions
    aliases: [Action, Move Action, Attack Action, Use Action, Free Action]
    text: |
      You get two actions a turn. Nearly everything is one of these four:

      - **Move** somewhere [[near]].
      - **[[Attacking and Defending|Attack]]** a foe that you can reach.
      - **[[Test]]** an attribute to get something done.
      - **Use** an ability of your pilot, your chassis or a [[module]].

      Picking the same one for both costs a roll of your [[reactor die]]. Small things, like talking to the
      [[fireteam]] or letting go of a weapon, are free if the GM agrees.

  - name: Order of Actions
    text: |
      Resolve an ability step by step, in the sequence that its text gives. With the
      [[pilot/commander|Commander]]'s ability, you spend the [[use action]] first and pick a mecha second. That mecha
      then acts, and only afterwards do you finish your turn.

  - name: Time and Turns
    aliases: [Moment, Moments, Minutes]
    text: |
      Fights and other urgent scenes run in **moments**. Travel and exploration run in **minutes**, each about ten
      moments long. The GM moves the clock, and can count in hours, days or months when a mission is that slow.

  - name: Movement and Distance
    aliases: [Range, Close, Near, Far, Distant]
    text: |
      Distance comes in four ranges, measured by the [[move action|move actions]] needed to cross it.

      - **Close:** none; it is already within reach.
      - **Near:** one.
      - **Far:** two.
      - **Distant:** three or more.

      For play on a grid, [[Tactical Distances]] turns these into meters and squares.

tables:
  - name: Tactical Distances
    text: The four [[range|ranges]] in exact figures.
    columns: [Range, Move actions, Meters, Squares]
    rows:
      - [Close, 0, 10, 1]
      - [Near, 1, 30, 6]
      - [Far, 2, 60, 12]
      - [Distant, 3+, 90+, 18+]
    note: As printed, close is 10 meters but one square, while the other ranges have 5 meters to a square.
