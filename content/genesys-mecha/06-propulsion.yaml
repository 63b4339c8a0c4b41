chapter: Propulsion

rules:
  - name: Propulsion
    aliases: [Step 4-3, Propulsion/Power]
    text: |
      Last come the reactor, the thrusters and the steering jets. Pick one of the [[Speed Ratings]] and
      roll Mechanics. The row gives the mecha its speed, its strain threshold, the skills that pilot it
      and its [[Unwieldy]] rating.

      [[Spending Symbols|Spend the check's symbols]] on Propulsion options, which deal with power, speed
      and other ways of getting about.

tables:
  - name: Speed Ratings
    text: Pick a row for the [[propulsion]] check.
    columns: [Speed, Skill, Strain threshold, Unwieldy, Difficulty, Dice]
    rows:
      - [3, Driving, 15, 2, Average, 2]
      - [4, Driving/Piloting, 20, 3, Hard, 3]
      - [5, Driving/Piloting, 25, 4, Formidable, 5]

options:
  - name: Reinforced Wiring
    steps: Propulsion
    advantage: 1
    strain_threshold: +1
    text: Thicker cables add 1 to the strain threshold.

  - name: Improved Handling
    steps: Propulsion
    advantage: 2
    handling: +1
    text: Well-tuned controls add 1 to Handling.

  - name: Flyer
    steps: Propulsion
    advantage: 3
    limit: 1
    grants: Flyer
    text: The mecha takes to the air, with the [[trait/flyer|Flyer]] trait.

  - name: Tracked
    steps: Propulsion
    advantage: 3
    limit: 1
    grants: Tracked
    text: The mecha rolls on treads, with the [[trait/tracked|Tracked]] trait.

  - name: Extra Leg
    steps: Propulsion
    advantage: 3
    grants: Extra Leg
    text: You bolt on another leg. The mecha gains [[trait/extra-leg|Extra Leg]] 1, or 1 more if it has the trait already.

  - name: Increased Speed
    steps: Propulsion
    triumph: 1
    limit: 1
    speed: +1
    text: The thrusters beat their rating, and top speed rises by 1.

  - name: Computer Assist
    steps: Propulsion
    triumph: 1
    limit: 1
    unwieldy: -1
    text: Software takes some of the load off the pilot, lowering [[Unwieldy]] by 1.

  - name: Power Hungry
    steps: Propulsion
    threat: 1
    strain_threshold: -1
    text: The systems draw more than they should, taking 1 from the strain threshold.

  - name: Power Starved
    steps: Propulsion
    threat: 2
    limit: 1
    strain_threshold: -3
    text: The reactor cannot keep up, taking 3 from the strain threshold.

  - name: Hard to Pilot
    steps: Propulsion
    threat: 3
    limit: 1
    piloting_difficulty: +1
    text: The controls fight back. Every Driving or Piloting check in this mecha is one [[Difficulties|difficulty]] harder.

  - name: Overheating
    steps: Propulsion
    despair: 1
    critical_hit: Ruined Propulsion
    text: When a Driving or Piloting check in this mecha rolls a Despair, the GM can spend it to inflict the Ruined Propulsion critical hit.
