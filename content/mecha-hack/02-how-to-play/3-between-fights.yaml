chapter: How to Play

rules:
  - name: Resting and Repairing
    aliases: [Rest, Short Rest, Long Rest]
    text: |
      A **short rest** is at least an hour of fuel, patches and cooling. It refills your [[armor points]], restores
      one roll of your [[hit die]] in hit points, and raises your [[reactor die]] one size.

      A **long rest** is at least eight hours of workshop time and sleep, and helps only once a day. It restores all
      your hit points and returns your reactor die to full size.

      Nothing goes above its maximum, and hit points stop at 0. Getting any back ends being [[disabled]].
    note: The rulebook lists armor points under the short rest only, though elsewhere it says that a rest restores them.

  - name: Gaining Levels
    aliases: [Level]
    text: |
      The GM awards a level at each major milestone, such as a foe beaten or an obstacle overcome, up to level 10.
      With each one:

      1. Roll your [[hit die]] and add it to your maximum hit points.
      2. For each of your [[attributes]], roll a d20. Beat its score, and the score goes up by 1.
      3. If you have reached level 3, 6 or 9, fit another [[module]].
