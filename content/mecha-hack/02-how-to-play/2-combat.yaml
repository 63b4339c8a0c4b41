chapter: How to Play

rules:
  - name: Mecha and Pilot Scale
    aliases: [Pilot Scale]
    text: |
      A pilot who climbs out of the cockpit acts at **pilot scale**, where every size and [[range]] is a tenth of what
      it is for a mecha. On foot you lose your chassis and [[module]] abilities, and nothing you do can damage a
      mecha. One hit from a mecha's weapon kills you.

  - name: Initiative
    text: |
      As a fight begins, each mecha makes a [[test]] with the better of its [[Mobility]] and [[System]]. Those who pass
      act before the enemies, and those who fail act after them. Within each group, the players choose who goes when.

  - name: Hit Dice
    aliases: [HD, Hit Die]
    text: |
      Hit dice (HD) say how powerful something is. A mecha takes its hit die from its [[Choose a Chassis|chassis]],
      and rolls it when it [[rest|rests]] or [[Gaining Levels|gains a level]]. An enemy's HD is a number, which gives
      its hit points and damage on the [[Enemy Damage and HP]] table.

  - name: Attacking and Defending
    aliases: [Damage Die]
    text: |
      - **To hit**, test [[Power]]. On a success, roll your chassis's damage die.
      - **To avoid a hit**, test [[Mobility]]. On a failure, take the enemy's damage, which follows from its [[HD]].

      A [[module]], an enemy's attack or the GM may name another attribute.

      Melee attacks reach only [[close]] targets. A ranged attack has [[disadvantage]] if its target is close or
      [[distant]].

  - name: Opportunity Attacks
    aliases: [Opportunity Attack]
    text: |
      Spending a [[move action]] to leave an enemy's [[close]] range gives that enemy an attack on you at once, after
      which your turn goes on. You get the same attack when an enemy pulls away from you. Anyone who is [[hidden]]
      slips away freely.

  - name: Heavy Weapons
    text: |
      Big guns and blades, such as a chain gun or a rocket launcher, take both hands. Add 2 to the attack roll and 2 to
      the damage. Since you want to [[The Core Mechanic|roll low]], you hit less often but harder.

  - name: Unarmed Damage
    aliases: [Unarmed]
    text: |
      Punches, improvised weapons and stunts use the die one size below your [[damage die]]: d8 becomes d6, and d6
      becomes d4.

  - name: Critical Damage
    aliases: [Critical Hit]
    text: |
      - **A 1 when you attack** is a critical success. Double your damage.
      - **A 20 when you defend** is a critical failure. The damage against you is doubled, and you roll your
        [[reactor die]].

  - name: Cover
    text: |
      Cover protects against ranged attacks. Behind it, you dodge them with [[advantage]] on the [[Mobility]] test;
      shooting at an enemy behind it gives you [[disadvantage]]. The GM rules on what counts, be it a broken wall, a
      forest or an asteroid.

  - name: Difficult Terrain
    text: |
      Rubble, jungle and drifting wreckage double the [[move action|move actions]] that a distance costs, so somewhere
      [[near]] takes two. Only the part of the route that crosses such ground is doubled.

  - name: Hidden
    text: |
      If the GM allows it, which usually takes good [[cover]], a [[Mobility]] test hides you. No attack can target you
      until you are seen again. That happens as soon as you attack, or when hiding stops being plausible.

  - name: Armor Points
    aliases: [AP]
    text: |
      [[Light Armor]], [[Heavy Armor]] and a [[Shield]] give you a pool of armor points. When you are damaged, spend
      as many as you like, and each cancels 1 damage. The rest comes off your hit points. Spent points return only
      with a [[rest]].

  - name: Reactor Die
    text: |
      This die, set by your [[Choose a Chassis|chassis]], shows how much strain your power plant can still take.
      Roll it when:

      - you repeat an [[action]] within a turn;
      - a chassis ability or a [[module]] tells you to;
      - a [[critical hit]] damages you.

      On a 1 or 2 it is **downgraded** one size, in the order d20, d12, d10, d8, d6, d4. A d4 cannot shrink, so a 1
      or 2 leaves you [[overheated]] instead. It stays a d4 until you [[rest]].

  - name: Overheated
    aliases: [Overheated Mecha]
    text: |
      You spend your next turn venting heat, and recover as the turn after that begins. Until then you have no
      [[actions]], and every [[test]] is at [[disadvantage]].

  - name: Disabled
    text: |
      At 0 hit points your mecha is disabled. It has no [[actions]] and fails every [[test]] until it is
      [[Resting and Repairing|repaired]]. Roll once on the [[Disabled Mecha]] table as you go down; the result stays
      with you until your next [[long rest]].

tables:
  - name: Disabled Mecha
    text: Roll when your mecha is [[disabled]].
    roll: d8
    rows:
      - {name: Sensors out, text: "Test [[System]] at [[disadvantage]]."}
      - {name: Dead arm, text: "Only one hand works, which rules out [[heavy weapons]]."}
      - {name: Lamed, text: "Test [[Mobility]] at [[disadvantage]]."}
      - {name: Targeting fault, text: "Attack at [[disadvantage]]."}
      - {name: Radio silence, text: No message gets in or out.}
      - {name: Mauled, text: "Make every [[test]] at [[disadvantage]]."}
      - {name: Module wrecked, text: "One of your [[module|modules]] is gone for good."}
      - {name: Total loss, text: "The pilot ejects, and the mecha is beyond saving."}
    note: The rulebook ends these effects at a long rest, but describes 7 as permanent and 8 as destruction.
