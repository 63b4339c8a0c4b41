chapter: Chassis

rules:
  - name: Pick a Chassis
    aliases: [Step 1]
    text: |
      Begin by choosing what you mean to build: a [[1st Generation]], [[2nd Generation]] or
      [[3rd Generation]] chassis. It fixes the mecha's starting silhouette, crew, hull threshold and hard
      points, and the newest type comes with traits. Later generations are tougher, but cost more and
      leave less room to tinker.
    note: |
      The source bases the three types on its Ogo, Advanced Models and Super Prototypes, which it does
      not describe.

chassis:
  - name: 1st Generation
    text: The cheapest and quickest frame to [[Construct the Chassis|build]], with the thinnest hull and the most hard points.
    silhouette: 3
    hull_threshold: 15
    hard_points: 6
    cost: 10000
    difficulty_dice: 3
    days: 5

  - name: 2nd Generation
    text: The middle way, and the best that you can [[Construct the Chassis|build]] from ordinary [[Acquire Materials|materials]].
    silhouette: 3
    hull_threshold: 20
    hard_points: 5
    cost: 20000
    difficulty_dice: 4
    days: 10

  - name: 3rd Generation
    aliases: [CHX-type]
    text: A top-of-the-line frame, made with [[Acquire Materials|materials]] that nobody sells.
    silhouette: 3
    hull_threshold: 25
    hard_points: 4
    traits:
      - G.E.N.E.S.Y.S.
      - Orbital Alloy
    cost: 40000
    difficulty_dice: 5
    days: 15
    materials: A reactor of the [[G.E.N.E.S.Y.S.]] type and a supply of [[Orbital Alloy]].
    note: The source's construction table calls this chassis CHX-type.
