chapter: Mechs

mechs:
  - name: Long Picket
    text: |
      A patrol mech that favors its [[Reactor]] over the other [[H.E.R.S.|scores]], so that it can keep a
      gun equipped and still run a program.
    size: Medium
    operator_level: 5
    hull: 3
    engines: 4
    reactor: 6
    systems: 2
    artillery: [Disrupter Cannon]
    programs: [Smite Cannon]
    stored_programs: [Isyan Blitz]
    note: This mech is our own example of the rules. The source has no finished mechs.
