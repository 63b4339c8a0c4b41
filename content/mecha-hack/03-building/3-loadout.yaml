chapter: Building Your Mecha

rules:
  - name: Choose a Module
    text: A new mecha has one [[module]], which can be any that you like.

  - name: Buy Equipment
    aliases: [Credits]
    text: |
      Pass up the starting gear of your [[Choose a Chassis|chassis]], and you have 120 credits to spend on
      [[Weapons and Armor|weapons and armor]] instead.

mecha:
  - name: Nomad Echo
    text: A first-level example that jumps to a good firing position and keeps a blade for whoever follows.
    pilot: Maverick
    chassis: Striker
    callsign: Nomad Echo
    record: I changed sides. The enemy were once my comrades.
    power: 13
    mobility: 12
    system: 9
    presence: 10
    modules: [Jump Jets]
    gear: [Light Ranged Weapon, Light Melee Weapon, Light Armor, Comlink]
    note: This example is not from the rulebook. Before playing it, add the Maverick's bonuses and starting hit points.
