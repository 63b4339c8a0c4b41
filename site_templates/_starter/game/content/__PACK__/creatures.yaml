# yaml-language-server: $schema=../../.hardpoint/content.json
# What a creature may have is set out in schemas/__PACK__/creature.yaml.
creatures:
  - name: Marsh Wolf
    level: 1  # its health follows from this
    text: Lean, grey and never alone.
    attacks:
      - {name: Bite, damage: 1d6}

  - name: Old Marsh Wolf
    extends: Marsh Wolf  # a variant: it has all that its parent has, except what it changes
    level: 2
    text: Grey has gone to white. The [[Marsh Wolf|young ones]] wait for its sign.
    set: {attacks.Bite.damage: 1d8}
