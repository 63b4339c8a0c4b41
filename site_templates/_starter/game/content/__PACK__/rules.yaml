# yaml-language-server: $schema=../../.hardpoint/content.json
# A file lists entries under the plural of their kind. Each entry starts with a dash, and its fields line up.
chapter: How to Play

rules:
  - name: Taking a Risk
    text: |
      When the outcome is in doubt, roll 2d6. On **8 or more** you do it. Otherwise the GM rolls a [[Setback]].

  - name: Fighting
    text: |
      To strike a creature, [[Taking a Risk|take a risk]]. A hit costs it 1d6 health, and a miss lets it strike back.
    gm: Only the GM's edition has this note. Most creatures flee at half health.
