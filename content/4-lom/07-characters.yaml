chapter: Characters

characters:
  - name: Marguerite of the Fringe
    text: A frontier [[Jedi]] who has just been sent a [[Students|student]], and is not sure what she did to deserve it.
    species: Human
    class: Force User
    templates: 3
    weapons: Elegant
    school: Jedi
    power: Mind Trick
    student: A hired hand, straight off the farm.
    equipment: A yellow lightsaber and rust-brown robes.
    artifacts:
      - A second-hand landspeeder.
    note: This character is our own example of the rules. The source has none.
