chapter: Combat

rules:
  - name: Weapon Training
    text: |
      You are trained in one of two families of weapon:

      - **Modern** weapons include blasters and vibro-knives.
      - **Elegant** weapons, relics of a more graceful age, include lightsabers and blowguns.

      With a weapon outside your training you attack at −4, and a critical failure goes as badly as
      anyone can imagine.
    note: The source says lightsword here and lightsaber elsewhere. We treat them as one weapon.

  - name: Damage and Wounds
    text: |
      A weapon hit costs 1d8 [[hit points]]. It also makes you roll for [[shot wounds]] or
      [[cut wounds]], whichever fits, when any of these is true:

      - You have neither armor nor cover.
      - The weapon is a lightsaber or a giant cannon.
      - You are at 0 HP or below. In this case add 1 to the roll.

      Reaching −8 HP kills you, and it is not tidy.

tables:
  - name: Shot Wounds
    aliases: [Wound Table (Shot)]
    text: Roll when a shot [[Damage and Wounds|wounds]] you. Add 1 at 0 HP or below, and 2 after a gut shot.
    roll: d6
    rows:
      - {roll: 1, name: Graze, text: You gain 1d4 fatigue.}
      - roll: 2
        name: Lucky keepsake
        text: A treasured trinket stops a shot that was headed for your heart. One item that matters to you is gone.
      - {roll: 3, name: Arm shot, text: That arm is useless for 24 space-hours.}
      - roll: 4
        name: Gut shot
        text: You are slowed, and most of your physical rolls are at −2. Add 2 to any later wound roll.
      - roll: 5
        name: Blasted
        text: You are barely alive, and need your friends to rush you to a healing tube.
      - roll: 6+
        name: Head shot
        text: Smoke curls from the hole. Unless you have a spare head, you die.
    note: The source names no die for its wound tables. The d6 is our inference from their six rows.

  - name: Cut Wounds
    aliases: [Wound Table (Cut)]
    text: Roll when a blade [[Damage and Wounds|wounds]] you. Add 1 at 0 HP or below, and 2 after a [[Shot Wounds|gut shot]].
    roll: d6
    rows:
      - {roll: 1, name: Graze, text: You gain 1d4 fatigue.}
      - roll: 2
        name: Sliced gear
        text: The blade goes through an item that matters to you, just where it matters most.
      - roll: 3
        name: Severed hand
        text: You will have to shop for a replacement wherever they sell electronics.
      - roll: 4
        name: Severed hand
        text: You will have to shop for a replacement wherever they sell electronics.
        note: Rows 3 and 4 are the same in the source, perhaps to make this result likelier.
      - roll: 5
        name: Beaten
        text: You are barely alive, and need your friends to rush you to a healing tube.
      - roll: 6+
        name: Bisected
        text: You are now in two pieces, and both are dead.
    note: The source names no die for its wound tables. The d6 is our inference from their six rows.
