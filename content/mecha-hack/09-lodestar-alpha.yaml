chapter: Lodestar Alpha

rules:
  - name: The Setting
    aliases: [Lodestar Alpha]
    text: |
      The rules fit any world, but Lodestar Alpha is ready for those who want one. It is a remote star system that three
      human powers are fighting over: the [[Aeonic Primacy]], the [[Terran Collective]] and the [[Neo Dominion]]. Beneath
      them all stirs the [[Voidmaw]]. Add the [[Mecha Missions|mission tables]], and you have a campaign.

  - name: History of Lodestar Alpha
    text: |
      A failing Earth sent three colony ships into a rift in space. Two came out beside a yellow giant. Their people dug
      up alien technology, made reactors from it, and built new worlds with the first mecha. Centuries of peace followed
      under the [[Neo Dominion]].

      Then the third ship came out. Its crew, now the [[Aeonic Primacy]], broke the Dominion by striking through the
      [[Verilian Tunnels]]. The workers armed their own machines and fought back as the [[Terran Collective]], and the
      war has had three sides ever since.

factions:
  - name: Aeonic Primacy
    aliases: [The Aeonic Primacy, Aeons]
    leader: The OneMind
    text: |
      The lost colonists, back as conquerors. Their swarms of insect-like mecha, with beams and energy shields, would
      have won by now if they had not let out the [[Voidmaw]].

  - name: Terran Collective
    aliases: [The Terran Collective, Terrans]
    leader: Thea Node
    text: |
      Working people who want their home back, led by a mechanic turned tactician. Their converted farm and building
      machines are ugly and dependable, and trust in shells and thick plate.

  - name: Neo Dominion
    aliases: [The Neo Dominion, Neos]
    leader: Prince Ilyn Acharis
    text: |
      What is left of the old ruling house, at war with invader and rebel alike. Its few knights ride splendid mecha
      under the banner of their exiled prince.

  - name: Voidmaw
    aliases: [The Voidmaw]
    text: |
      An ancient, numberless hunger that pours from the [[Verilian Tunnels]] and threatens every side. Some of its
      creatures are the size of a person, and some overtop a skyscraper.

locations:
  - name: Aeon Prime
    held_by: Aeonic Primacy
    text: |
      The mild world that was the [[Neo Dominion]]'s capital, until it was burned from above and stormed from below.
      Alien machinery now spreads through it, and so do the conquerors' cities.

  - name: Slipstar
    held_by: Terran Collective
    text: |
      A broken moon where the rebels live hard but free, farming under domes. CK-90 "cruiser killer" guns guard its
      sky, and no [[Verilian Tunnels|tunnel]] reaches it.

  - name: Fortress Husqvarna
    held_by: Neo Dominion
    text: |
      The space station that is the prince's last refuge. A legion of knights stands ready inside, behind an energy
      shield stolen from the [[Aeons]].

  - name: Verilian Tunnels
    text: |
      An age-old underground maze whose portals join the system's worlds in a step. It was sealed to keep the
      [[Voidmaw]] in, and the [[Aeons]] opened it.
