chapter: Scanning

rules:
  - name: Scanners
    text: |
      Every mech has scanners, as do most other machines, and they are the operator's eyes. They look in
      all directions at once but only along straight lines: a scan may pass through an obstacle, never
      around it.

      How far they reach depends on where you are; see [[Scanner Ranges]]. What they tell you depends on
      whether you make a [[passive scan]] or an [[active scan]].

  - name: Passive Scan
    text: |
      **Passive scan = 10 + [[Systems]]**, with no roll. Systems +5 gives 15.

      It reveals how many creatures, machines and other objects are about, what type they are and where
      they are. It reveals no details such as stats. Any interference stops it, including heavy metals
      and a machine's hull.

  - name: Active Scan
    text: |
      **Active scan = d20 + [[Systems]]**

      It finds whatever a [[passive scan]] would, and can also push through interference and read
      details such as stats. The Architect, who runs the game, sets the [[challenge rating]] for the
      interference or for the facts that you are after.

tables:
  - name: Scanner Ranges
    text: The farthest that a mech's [[scanners]] reach.
    columns: [Scanning, Range, Limits]
    rows:
      - - In space
        - 100,000,000 km
        - The Architect may lengthen or shorten this, for signal boosters or interference.
      - - Across a planet, moon or planetoid
        - 100 km
        - The horizon, the core and magnetic fields get in the way. Drones or satellites can extend it.
      - - From the surface up into space
        - 1,000 km
        - Nothing above the far side of the planet can be seen.
