title: Feat
description: Training that a character can take to get more out of a mech.
x-plural: Feats
required: [benefit]
properties:
  prerequisite:
    title: Prerequisite
    description: What a character needs before taking the feat.
    type: string
    format: markdown
  benefit:
    title: Benefit
    description: What the feat gives.
    type: string
    format: markdown
    examples: [Say what the character can now do.]
