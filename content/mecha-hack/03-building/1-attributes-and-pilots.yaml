chapter: Building Your Mecha

rules:
  - name: Creating a Mecha
    text: |
      1. [[Roll Attributes|Roll four attributes]].
      2. [[Choose a Pilot|Pick a pilot]], with a [[record]].
      3. [[Choose a Chassis|Pick a chassis]], with a [[callsign]].
      4. [[Choose a Module|Fit one module]].
      5. Take your chassis's starting gear, or [[Buy Equipment|go shopping]].

      [[Nomad Echo]] is a finished example.
    note: This summary lacks starting hit points. Take them from the rulebook.

  - name: Roll Attributes
    text: |
      Roll 3d6 for [[Power]], then for [[Mobility]], then [[System]], then [[Presence]]. Whenever one comes up 15 or
      more, use 2d6+3 for the one after it. When you have all four, you may exchange one pair of scores.

  - name: Choose a Pilot
    text: |
      Be a [[pilot/commander|Commander]], an [[Engineer]], a [[Maverick]] or a [[Quipster]]. Each raises some of your
      [[attributes]] and has an ability of its own. Then give your pilot a past: roll on the [[Record]] table, or pick
      from it.

pilots:
  - name: Commander
    abilities:
      - name: Commander's ability
        text: |
          Spend a [[use action]] to give a [[close]] or [[near]] mecha one extra action, which it takes right away.
          You then carry on with your turn.
    note: This summary lacks the Commander's attribute bonuses and the name of its ability. See the rulebook, page 11.

  - name: Engineer
    note: This summary lacks the Engineer's attribute bonuses and ability. See the rulebook, page 11.

  - name: Maverick
    note: This summary lacks the Maverick's attribute bonuses and ability. See the rulebook, page 12.

  - name: Quipster
    note: This summary lacks the Quipster's attribute bonuses and ability. See the rulebook, page 12.

tables:
  - name: Record
    text: Something from your [[Choose a Pilot|pilot]]'s past.
    roll: d10
    rows:
      - There was a massacre, and only I walked away.
      - I changed sides. The enemy were once my comrades.
      - So many battles, and not one kill to my name.
      - My memory is mostly blank, but my hands still know the controls.
      - A battle rolled over my home and took my family with it.
      - They made me a soldier before I was grown.
      - Someone I love wears the enemy's colors.
      - Every fight I have been in was a simulation.
      - I had an enemy at my mercy once, and I held my fire.
      - People know my name because I show no mercy.
