chapter: Enemies

rules:
  - name: Enemy Actions
    text: |
      An enemy's turn is one [[Movement and Distance|move]] and one attack from its stat block. The players do the
      rolling: each target [[Testing Attributes|tests]] the attribute that the attack names, and is hit on a failure.

      Enemies range from rival mecha and tanks to alien monsters. For a new one, change a description or borrow
      parts from several stat blocks.

  - name: Enemy Stat Blocks
    aliases: [Enemy Statblocks, Recharge]
    text: |
      - **HD**, its [[hit dice]], sets its hit points and typical damage on the [[Enemy Damage and HP]] table.
      - The **description** says what it looks like and what it carries.
      - **Traits** are always in effect.
      - Each **attack** gives the attribute to test, the number of targets, the [[range]], and what a hit does.
      - **Recharge** marks an attack that is not always ready. Roll a d6 as the enemy's turn begins; the attack can
        be used if the result is one of those listed.

  - name: Tougher Enemies
    text: |
      Raise an enemy's HD to make it more of a threat. It gains hit points and damage from the
      [[Enemy Damage and HP]] table, and [[Modifying Rolls|tests against it get harder]]. An enemy that fights
      alone can also take traits and attacks from other stat blocks, or use the [[Boss Fights]] rule.

tables:
  - name: Enemy Damage and HP
    text: The typical damage and the hit points for each number of [[hit dice]].
    columns: [HD, Damage, Max HP]
    rows:
      - [1, 1d4, 8]
      - [2, 1d6, 16]
      - [3, 1d8, 24]
      - [4, 1d10, 32]
      - [5, 1d12, 40]
      - [6, 2d6, 48]
      - [7, 2d8, 56]
      - [8, 3d6, 64]
      - [9, 2d10, 72]
      - [10, 2d12, 80]
