chapter: Abilities

rules:
  - name: H.E.R.S.
    id: hers
    aliases: [Ability Scores]
    text: |
      A machine works much like any other character, with four ability scores of its own. You buy them
      with the points from your [[operator level]].

      | Ability | Look to it for | Its points |
      |---|---|---|
      | [[Hull]] | Force and physical damage | Integrity points (IP) |
      | [[Engines]] | Movement | None |
      | [[Reactor]] | Energy and power | Reactor points (RP) |
      | [[Systems]] | Actions and programs | Systems points (SP) |

      The scores give a mech three things. **Attributes** are figures such as hull points, [[speed]] and
      [[evasion]]. **Functions** are what it can do with its [[ability points]]. **Checks** settle
      whether it overcomes something that opposes it, and each ability has a [[challenge rating]].

  - name: Challenge Rating
    aliases: [CR]
    text: |
      Each of the four [[H.E.R.S.|abilities]] has its own challenge rating.

      **CR = 12 + the ability's score**
    note: The source sends the reader elsewhere for how checks and challenge ratings are used.

  - name: Hull
    aliases: [Hull Points, HP, Integrity Points, IP]
    text: |
      Hull is the plating that wraps a machine like skin. Use it whenever the mech shoves or is shoved,
      and whenever it deals or takes physical damage.

      **Hull points (HP) = 60 + 10 × Hull.** The mech stops working once it has taken this much damage.
      Hull +1 gives 70, and Hull −1 gives 50.

      **Integrity points (IP) = Hull ÷ 3**, rounded down and never below 0. These [[ability points]]
      measure the strain that the frame can bear, as in melee and unarmed attacks. Hull +7 gives 2.

  - name: Engines
    text: |
      Use Engines for anything to do with moving. The score sets [[speed]], [[evasion]] and
      [[engagement]], and has a part in [[initiative]] and [[space speed]]. It is the one ability that
      gives no [[ability points]].

      An [[Size and Towing|overloaded]] mech counts its Engines as 3 lower.

  - name: Reactor
    aliases: [Reactor Points, RP]
    text: |
      The reactor is where a machine gets its power, so use this score for questions of energy. It has
      a part in [[space speed]], and governs the strength of [[Equipping Artillery|artillery]] and
      energy weapons.

      **Reactor points (RP) = Reactor ÷ 2**, rounded down and never below 0. These [[ability points]]
      are the power that the mech can call on to produce an effect. Reactor +5 gives 2.

  - name: Systems
    aliases: [Systems Points, SP]
    text: |
      Systems rates the computer core, whose programs tell a machine how to do even the simplest thing.
      Use it for the mech's actions and programs. It sets the strength of the [[scanners]] and has a
      part in [[initiative]].

      **[[Loading Programs|Program slots]] = Systems × 2.** Systems +4 gives 8.

      **Systems points (SP) = Systems ÷ 2**, rounded down and never below 0. These [[ability points]]
      mostly go on running programs. Systems +3 gives 1.
    note: The source writes both System and Systems, and both Engine and Engines, for the same scores.
