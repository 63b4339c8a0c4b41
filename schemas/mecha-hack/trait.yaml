title: Trait
description: A passive ability that enemies share. Write {rating} in its text for a figure that each enemy sets.
x-plural: Traits
properties: {}
