title: Trait
description: A special rule that a mecha gets from its chassis, its propulsion or an option.
x-plural: Traits
x-columns: [rated]
properties:
  rated:
    title: Has a rating
    description: Whether the trait carries a number, which rises by 1 each time that an option grants it.
    type: boolean
