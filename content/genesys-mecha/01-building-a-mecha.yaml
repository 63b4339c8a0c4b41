chapter: Building a Mecha

rules:
  - name: Construction Steps
    text: |
      A character who would rather not enlist for a mecha, or steal one, can build one.

      1. [[Pick a Chassis]].
      2. [[Acquire Materials]].
      3. [[Construct the Chassis]], with one Mechanics check.
      4. [[Customize the Chassis]], with one Mechanics check each for [[strength]], [[armor]] and
         [[propulsion]].

      Your picks set the baseline. The dice decide the [[build time]], and
      [[Spending Symbols|their symbols]] give the machine its character. The [[LF-01 Zaja]] shows a whole
      build, roll by roll.

  - name: Spending Symbols
    text: |
      Each construction check has its own options. Advantage and Triumph buy benefits, while Threat and
      Despair buy flaws. [[Lessons Learned]] and [[This Is A Tough One]] are open to all four checks.

      - Failures cancel Successes, and Threat and Advantage cancel each other. Spend what is left.
      - Symbols buy options only from the check that rolled them.
      - Where a price names two symbols, pay with one sort or the other.
      - An option can be taken again, up to its limit if it has one.
    note: |
      The source does not say whether a failed check's symbols can buy options. The builder allows it,
      and counts their effects.

  - name: Build Time
    text: |
      The [[Pick a Chassis|chassis]] sets the time for the whole job, customization included. Then:

      | On a check | Time |
      |---|---|
      | Each Success after the first | 6 hours less |
      | Each upgrade taken for [[rushing the job]] | 1 day less |
      | Failing to [[construct the chassis]] | 1 day more |
      | Failing to [[customize the chassis]] | 6 hours more |

      Savings cannot bring the work below one day, or below 12 hours if you rushed.
    note: |
      The source does not say whether the minimum comes before or after time lost to failure. The builder
      applies it first, so that a failed check always costs time.

  - name: Rushing the Job
    text: |
      When the clock is against you, you may upgrade the difficulty of any construction check as often
      as you dare. Every upgrade cuts a full day from the [[build time]], and the minimum falls to
      12 hours.
    note: The source does not say whether rushing a check that fails saves time. The builder assumes that it does not.

tables:
  - name: Difficulties
    text: The Difficulty dice in each grade of [[Construction Steps|construction check]].
    columns: [Dice, Difficulty]
    rows:
      - [0, Simple]
      - [1, Easy]
      - [2, Average]
      - [3, Hard]
      - [4, Daunting]
      - [5, Formidable]

options:
  - name: Lessons Learned
    steps: [Chassis, Strength, Armor, Propulsion]
    advantage: 1
    builder_boost: +1
    text: The work teaches you something. If you use this skill again this session, add a Boost die to the first such check.

  - name: This Is A Tough One
    steps: [Chassis, Strength, Armor, Propulsion]
    threat: 1
    builder_strain: +5
    text: The job wears you out. When the step is done, you take 5 strain; the mecha takes none.
