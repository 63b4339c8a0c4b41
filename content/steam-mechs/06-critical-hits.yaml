chapter: Critical Hits

rules:
  - name: Critical Hits
    aliases: [Critical Thresholds]
    text: |
      As damage mounts, a mech passes through four critical thresholds: **Green**, **Yellow**,
      **Orange** and **Red**. When it takes a critical hit, roll d100 and read the column for its
      present threshold, under [[Steam-powered Critical Hits]] or [[Man-powered Critical Hits]].

      Do not roll for a hit that was [[targeting the crew]].
    note: |
      The source never says how much damage puts a mech at each threshold. The heading of the third
      column is lost from both tables; the rules for [[boarding a mech]] supply the name Orange.

tables:
  - name: Steam-powered Critical Hits
    text: Roll here when a mech with a boiler takes a [[Critical Hits|critical hit]].
    roll: d100
    bands: [Green, Yellow, Orange, Red]
    rows:
      - roll: {Green: 01-25, Yellow: 01-10}
        name: Component damage
        text: The mech takes the extra damage of a critical hit, and that is all.
      - roll: {Green: 26-40, Yellow: 11-25}
        name: Pressure leak
        text: Every round until someone fixes the leak, Strength drops by 2 and speed by 1.
      - roll: {Green: 41-55, Yellow: 26-40, Orange: 01-15}
        name: Steam pipe damage
        text: >-
          The mech locks up while its reserve pipes fill, and misses its next round of actions. So does
          every weapon and device that runs off the main engine.
      - roll: {Green: 56-75, Yellow: 41-55, Orange: 16-25}
        name: Arm relay damage
        text: A random arm seizes up. Neither it nor its weapons work until it is repaired.
      - roll: {Green: 76-95, Yellow: 56-70, Orange: 26-35}
        name: Leg damage
        text: The mech limps along at half speed, one category less maneuverable.
      - roll: {Green: 96-98, Yellow: 71-80, Orange: 36-45, Red: 01-10}
        name: Gyroscope damage
        text: >-
          Whenever the mech moves, it falls unless the [[pilot]] passes a DC 20 Dexterity check. Its
          [[Tripping a Mech|trip checks]] are at −4.
      - roll: {Green: 99-00, Yellow: 81-85, Orange: 46-65, Red: 11-30}
        name: Boiler damage
        text: The power fails, and the mech does nothing for 1d4 rounds.
      - roll: {Yellow: 86-95, Orange: 66-75, Red: 31-50}
        name: Out of control
        text: The mech ignores its [[Pilot|pilots]] for 1d4 rounds, walking and attacking at random.
        note: The source prints Orange as 66-73, which leaves 74 and 75 with no result. We have closed the gap.
      - roll: {Yellow: 96-98, Orange: 76-85, Red: 51-70}
        name: Secondary boiler explosion
        text: The blast does 3d6 more damage to the mech. Reserve boilers keep it at full power.
      - roll: {Yellow: 99-00, Orange: 86-95, Red: 71-85}
        name: Steam leak
        text: >-
          Scalding clouds fill every compartment until the leak is fixed. Roll afresh each round:
          everyone aboard runs a 50% risk of 1d6 steam damage.
      - roll: {Orange: 96-98, Red: 86-95}
        name: Controls damaged
        text: The control room is wrecked. Until it is repaired, nobody can make the mech move, attack or act at all.
      - roll: {Orange: 99-00, Red: 96-00}
        name: Main boiler explosion
        text: >-
          The mech takes 10d6 damage, and fire and steam deal 1d10 to everyone aboard. There is no power
          until that boiler is repaired. The wreck also burns for 10 damage a round, ignoring resistance,
          until a DC 10 saving throw puts the fire out.

  - name: Man-powered Critical Hits
    text: Roll here when a mech driven by its [[Laborer|laborers']] muscle takes a [[Critical Hits|critical hit]].
    roll: d100
    bands: [Green, Yellow, Orange, Red]
    rows:
      - roll: {Green: 01-25, Yellow: 01-10}
        name: Component damage
        text: The mech takes the extra damage of a critical hit, and that is all.
      - roll: {Green: 26-40, Yellow: 11-25}
        name: Broken cogwheel
        text: Every round until someone fixes the wheel, Strength drops by 2 and speed by 1.
      - roll: {Green: 41-55, Yellow: 26-40, Orange: 01-15}
        name: Impact in the rowing pits
        text: >-
          The blow throws the [[Laborer|laborers]] from their benches. For 1d3 rounds, while they scramble
          back to the oars, the mech has no power and can neither move nor act.
      - roll: {Green: 56-75, Yellow: 41-55, Orange: 16-25}
        note: This row is blank in the source, perhaps through damage to our copy. The GM decides what happens.
      - roll: {Green: 76-95, Yellow: 56-70, Orange: 26-35}
        name: Arm relay damage
        text: A random arm seizes up. Neither it nor its weapons work until it is repaired.
      - roll: {Green: 96-98, Yellow: 71-80, Orange: 36-45, Red: 01-10}
        name: Leg relay damage
        text: >-
          A random leg seizes up, along with any weapons on it. Until it is repaired the mech is unable
          to walk, and its [[Tripping a Mech|trip checks]] are at −4.
      - roll: {Green: 99-00, Yellow: 81-85, Orange: 46-65, Red: 11-30}
        name: Main cogwheel damage
        text: The power fails, and the mech does nothing for 1d4 rounds.
      - roll: {Yellow: 86-95, Orange: 66-75, Red: 31-50}
        name: Out of control
        text: The mech ignores its [[Pilot|pilots]] for 1d4 rounds, walking and attacking at random.
        note: The source prints Orange as 66-73, which leaves 74 and 75 with no result. We have closed the gap.
      - roll: {Yellow: 96-98, Orange: 76-85, Red: 51-70}
        name: Powertrain misaligned
        text: Half of the crew's effort goes to waste. Until repairs are made, the mech has half its speed, Strength and Dexterity.
      - roll: {Yellow: 99-00, Orange: 86-95, Red: 71-85}
        name: Controls damaged
        text: The control room is wrecked. Until it is repaired, nobody can make the mech move, attack or act at all.
      - roll: {Orange: 96-98, Red: 86-95}
        name: Powertrain destroyed
        text: >-
          Nothing that the [[Laborer|laborers]] do reaches the gears. The mech cannot stir until it is
          [[Repairing a Mech|repaired]], which takes five times as long as usual.
      - roll: {Orange: 99-00, Red: 96-00}
        name: Gear scaffolding destroyed
        text: >-
          The frame that holds the great cogwheels gives way, and it rains gears. The mech takes 6d6
          damage, and 2d10 of the crew, picked at random, take 1d6+3 each.
          [[Repairing a Mech|Repairs]] take ten times as long as usual.
