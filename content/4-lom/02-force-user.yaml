chapter: Classes

classes:
  - name: Force User
    text: |
      A mystic trained in one of the schools that the galaxy sorts into [[Jedi and Sith]]. Every template
      adds to your [[force points]].
    force_points_per_template: +1
    artifacts: 1
    equipment: A lightsaber and robes, each in a color of your choosing.
    abilities: [Deflection]
    templates: [Force User A, Force User B, Force User C, Force User D]

abilities:
  - name: Deflection
    text: Each round you turn aside one projectile, with no roll.
  - name: Force User A
    template: A
    text: >-
      Your mind can shove about as hard as a human can, or carry what a human could in one hand. You can
      also leap some thirty feet.
  - name: Force User B
    template: B
    text: >-
      After a round spent only on [[deflection]], you may make an attack roll to send incoming attacks
      back. By concentrating for a minute, you can tell roughly which way living things lie, up to a
      mile off.
  - name: Force User C
    template: C
    student: true
    choices: [Strong Telekinesis, Mind Trick]
    text: >-
      A [[Students|student]] starts following you around. You also learn either [[strong telekinesis]] or
      the [[mind trick]].
  - name: Force User D
    template: D
    technique: true
    text: >-
      One night of meditation makes you master of a force technique that you and the DM devise. Lightning
      from the fingertips would do, and so would returning as a ghost.
  - name: Strong Telekinesis
    text: Your mind can hit as hard as a rocket launcher.
  - name: Mind Trick
    text: Tell something plausible to anyone who has fewer HD than you, and they believe it. They get no save.

rules:
  - name: Jedi and Sith
    aliases: [Jedi, Sith]
    text: |
      Both words describe a [[Force User]]'s standing with the state, whatever the school. **Jedi** belong
      to schools that it endorses as keepers of the peace. **Sith** belong to schools that it has banned,
      typically over murdered peasants and undead fleets.

      Decide what your school teaches, what symbols go with its practices, and which of the two most
      people take it for.
