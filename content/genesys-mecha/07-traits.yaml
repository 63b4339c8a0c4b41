chapter: Traits

rules:
  - name: Traits and Critical Hits
    text: |
      A [[Pick a Chassis|chassis]], a [[propulsion]] system or an [[Spending Symbols|option]] can give a
      mecha traits, and some flaws expose it to a named critical hit. Each trait's entry says how a design
      comes by it.
    note: |
      The source names these traits and critical hits but defines none of them. Look for their effects in
      *Genesys* and in the earlier posts of the series.

traits:
  - name: G.E.N.E.S.Y.S.
    id: genesys
    text: Built into a [[3rd Generation]] chassis, or added with [[Advanced Reactor]].
    note: The source does not say what this trait does.
  - name: Orbital Alloy
    text: Built into a [[3rd Generation]] chassis, or added with [[Advanced Armor]].
    note: The source does not say what this trait does.
  - name: Unwieldy
    rated: true
    text: How hard the mecha is to pilot. The [[Speed Ratings]] set it, and [[Computer Assist]] lowers it.
    note: The source does not say what this trait does.
  - name: Massive
    rated: true
    text: Gained from [[Too Tough to Hurt]].
    note: The source does not say what this trait does.
  - name: Frame Shift
    text: Marks a mecha with a second form. Gained from [[Transformer]].
    note: The source does not say what this trait does.
  - name: Extra Arm
    rated: true
    text: Rises by 1 each time that the [[strength]] check buys an [[option/extra-arm|Extra Arm]].
    note: The source does not say what this trait does.
  - name: Extra Leg
    rated: true
    text: Rises by 1 each time that the [[propulsion]] check buys an [[option/extra-leg|Extra Leg]].
    note: The source does not say what this trait does.
  - name: Flyer
    text: Gained when the [[propulsion]] check buys [[option/flyer|Flyer]].
    note: The source does not say what this trait does.
  - name: Tracked
    text: Gained when the [[propulsion]] check buys [[option/tracked|Tracked]].
    note: The source does not say what this trait does.
