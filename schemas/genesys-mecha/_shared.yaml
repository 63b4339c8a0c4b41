$defs:
  step:
    enum: [Chassis, Strength, Armor, Propulsion]
  choice:
    title: Applied to
    description: Only for options that ask for a zone (Forward or Rear) or a threshold (Hull or Strain).
    enum: [Forward, Rear, Hull, Strain]
