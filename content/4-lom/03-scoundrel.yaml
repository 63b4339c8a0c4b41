chapter: Classes

classes:
  - name: Scoundrel
    text: You get by on quick reactions, old acquaintances and luck. Every template makes you faster off the mark.
    initiative_per_template: +2
    artifacts: 2
    equipment: A blaster and work clothes.
    templates: [Scoundrel A, Scoundrel B, Scoundrel C, Scoundrel D]

abilities:
  - name: Scoundrel A
    template: A
    text: >-
      Your hits on a surprised enemy do the most [[Damage and Wounds|damage]] that they can. Once an
      episode, you may announce that some NPC is an old acquaintance, and one in no hurry to kill you.
  - name: Scoundrel B
    template: B
    text: Whatever you want to steal or put out of action, you know just enough about how it works.
  - name: Scoundrel C
    template: C
    text: Once an episode, you pull off something that had no business working.
  - name: Scoundrel D
    template: D
    text: >-
      Your hirelings and oddball frontier allies attack at +1 when they give up defending themselves. You
      can also duck behind one, who takes 1d12 of an attack's damage in your place.
