chapter: Programs and Artillery

rules:
  - name: Loading Programs
    aliases: [Program Slots]
    text: |
      A machine takes special actions by running programs, and its [[H.E.R.S.|ability scores]] decide how
      they turn out. The computer core has **[[Systems]] × 2** slots, and holds one program in each.

      You may own more than you can load. Most are bought, given or stolen. Keep them all in your mech's
      inventory and mark the loaded ones as equipped. At a [[shutdown]] you can change any number of them.
    note: A negative Systems score would give a negative number of slots. We count that as none.

  - name: Ability Points
    aliases: [Machine Ability Points]
    text: |
      [[Hull]], [[Reactor]] and [[Systems]] each give a pool of points, which pay for a machine's special
      functions and its [[Equipping Artillery|artillery]]. They are like the specialty points of a
      creature's profession, except that all of the mech's [[Loading Programs|programs]] share them. Read
      each program's cost with care, because some draw on more than one ability.

      Suppose that a mech has Reactor +7, and so 3 RP. [[Smite Cannon]] takes 2 of them. To run
      [[Isyan Blitz]] as well, at 4 RP, it would need 3 more.

      A [[shutdown]] restores every pool.
    note: |
      The source's figure of 3 more points holds only if Smite Cannon's 2 are already spent; Isyan Blitz
      alone would be 1 short. The source also speaks of one pool while letting a program draw on several
      abilities, which we read as one shared pool for each ability.

  - name: Equipping Artillery
    text: |
      You can equip as much artillery as your [[Reactor]] points cover. With 3 RP, that could be one
      [[Boom Tube]], or two light pieces: a [[Disrupter Cannon]] and a [[Xenorian Deflector Grid]].
    note: |
      The source does not say outright whether points that hold artillery can also run programs. The
      builder assumes that they cannot, and only warns when the two together draw too much.

  - name: Shutdown
    text: |
      Shutting down gives a machine back all of its [[ability points]], and lets you change as many
      [[Loading Programs|loaded programs]] as you wish.
    note: The source does not say how long a shutdown takes.

programs:
  - name: Smite Cannon
    reactor_cost: 2
    text: A [[Loading Programs|program]] that draws 2 [[Reactor]] points.
    note: The source gives its cost but not its effect.
  - name: Isyan Blitz
    reactor_cost: 4
    text: A [[Loading Programs|program]] that draws 4 [[Reactor]] points.
    note: The source gives its cost but not its effect.

artillery:
  - name: Boom Tube
    reactor_cost: 3
    text: "[[Equipping Artillery|Artillery]] that takes 3 [[Reactor]] points to equip."
    note: The source gives its cost but not its effect.
  - name: Disrupter Cannon
    reactor_cost: 1
    light: true
    text: Light [[Equipping Artillery|artillery]] that takes 1 [[Reactor]] point to equip.
    note: The source gives its cost but not its effect.
  - name: Xenorian Deflector Grid
    reactor_cost: 2
    light: true
    text: Light [[Equipping Artillery|artillery]] that takes 2 [[Reactor]] points to equip.
    note: The source gives its cost but not its effect.
