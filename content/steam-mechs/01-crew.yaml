chapter: Crew

rules:
  - name: Crewing a Mech
    text: |
      Think of a mech as a golem with a crew. What you can do on your turn depends on your station.
      A [[pilot]] drives, helped on the biggest machines by [[Co-Pilot|co-pilots]], while
      [[Laborer|laborers]] supply the power and [[Gunner|gunners]] work the weapons. There may also be
      a [[commander]], a [[lookout]], [[Sentry|sentries]] and [[Passenger|passengers]] aboard.

crew-roles:
  - name: Pilot
    cover: Superior cover
    boarding_order: 7
    text: |
      The pilot is in charge of the machine, and can make it [[move]], [[trample]] or use its
      [[weaponry]]. Hauling on the levers is slow work, so even walking costs a standard action.
      The right feat cuts that to a move action.
    note: The source neither names nor describes that feat.

  - name: Co-Pilot
    cover: Superior cover
    text: |
      The largest mechs need more hands on the controls than one [[pilot]] has. Co-pilots spend the
      whole turn assisting and take no actions of their own.

      Every empty co-pilot's seat costs the pilot a move action. Two empty seats use up the standard
      action as well, which leaves the pilot with neither.
    note: The source leaves co-pilots out of the order in which boarders meet the crew.

  - name: Commander
    cover: Out of sight
    boarding_order: 5
    text: |
      A warlord or other leader, normally seated with the [[pilot]] and [[Gunner|gunners]]. The
      commander's powers work on crew at the controls: *commander's strike*, for instance, lets the
      pilot swing the mech's melee weapon.

  - name: Laborer
    cover: Out of sight
    boarding_order: 4
    text: |
      Laborers shovel fuel on a large steam mech, and on a man-powered one they are the engine.
      A mech with [[missing laborers]] slows down, and one with none stops.

  - name: Gunner
    cover: Superior cover
    boarding_order: 6
    text: |
      Gunners fire the weapons listed in the mech's entry. In any one round, a weapon system answers
      to a single operator.

  - name: Lookout
    cover: Exposed
    boarding_order: 3
    text: |
      A lookout's post has a view in every direction and a clear shot at anyone
      [[Riding a Mech|climbing the mech]]. The price is that it gives no protection, unless the mech's
      entry says that it does. On some models a sheltered [[passenger]] area does the same job.

  - name: Passenger
    aliases: [Passengers]
    cover: Out of sight
    boarding_order: 2
    text: |
      Passengers are normally safe for as long as their hatches stay shut. Most mechs give each
      passenger and each [[sentry]] a window to shoot from, but opening it makes them
      [[Protection Inside a Mech|a target]].

  - name: Sentry
    aliases: [Sentries]
    cover: Out of sight
    boarding_order: 1
    text: |
      Sentries are the guards that a big mech carries to throw back [[Boarding a Mech|boarders]].

pilot-actions:
  - name: Move
    action: Standard
    text: The mech travels up to its speed, which [[missing laborers]] reduce.

  - name: Trample
    action: Standard
    text: The mech treads on its foes, using the Trample attack in its entry.

  - name: Weaponry
    action: Varies
    text: The [[pilot]] attacks with one of the mech's weapons. Each attack lists the action that it takes.

feats:
  - name: Weapon Proficiency
    text: Take this feat for one particular type of mech.
    prerequisite: You have already spent time operating that type.
    benefit: When you work that type's weapons from its controls, add each attack's listed proficiency bonus to hit.
