title: Mechanics check
description: One attempt at one step, with the symbols on the dice and what they bought.
type: object
required: [step]
properties:
  step:
    $ref: "_shared.yaml#/$defs/step"
    title: Step
    description: Pass Chassis first, then the other three.
  difficulty:
    title: Difficulty
    description: Set by your pick for this step, before any upgrades.
    type: string
    x-formula: >-
      None if dice is None else f"{lookup('Difficulties', dice, 'Difficulty')} ({dice})"
  dice:
    title: Difficulty dice
    description: The number of Difficulty dice in the check.
    type: integer
    x-formula: >-
      {'Chassis': chassis.difficulty_dice - min(schematics or 0, chassis.difficulty_dice),
      'Strength': lookup('Brawn Ratings', base_brawn, 'Dice'),
      'Armor': lookup('Armor Ratings', base_armor, 'Dice'),
      'Propulsion': lookup('Speed Ratings', base_speed, 'Dice')}[step]
    x-hidden: true
  rushed:
    title: Upgrades to rush
    description: Upgrade the difficulty by choice to save a day each time.
    type: integer
    minimum: 0
  successes: {title: Success, description: Include the Success that comes with each Triumph., type: integer, minimum: 0}
  failures: {title: Failure, description: Include the Failure that comes with each Despair., type: integer, minimum: 0}
  advantage: {title: Advantage, description: As rolled. Threat cancels it., type: integer, minimum: 0}
  threat: {title: Threat, description: As rolled. Advantage cancels it., type: integer, minimum: 0}
  triumph: {title: Triumph, description: One can stand in for any price in Advantage., type: integer, minimum: 0}
  despair: {title: Despair, description: One can stand in for any price in Threat., type: integer, minimum: 0}
  result:
    title: Result
    description: A check passes with more Successes than Failures.
    enum: [Passed, Failed]
    x-formula: >-
      None if max([successes, failures, advantage, threat, triumph, despair]) is None
      else 'Passed' if net_successes > 0 else 'Failed'
  hours_saved:
    title: Time saved
    description: 6 hours for each Success after the first, and a day for each upgrade to rush.
    type: integer
    x-formula: (6 * (net_successes - 1) + 24 * (rushed or 0) or None) if result == 'Passed' else None
    x-show: "{value} h"
  hours_lost:
    title: Time lost
    description: A day for a failed Chassis check, and 6 hours for any other.
    type: integer
    x-formula: (24 if step == 'Chassis' else 6) if result == 'Failed' else None
    x-show: "{value} h"
  spends:
    title: Spent on
    description: List an option once for each time that you take it. Triumph and Despair go where they help most.
    type: array
    items:
      description: A check's symbols buy only the options for its own step.
      x-ref: option
      x-where: step in it.steps
      properties:
        choice: {$ref: "_shared.yaml#/$defs/choice"}
    x-expand: false

  net_successes:
    title: Net Successes
    description: Successes less Failures.
    type: integer
    x-formula: (successes or 0) - (failures or 0)
    x-hidden: true
  net_advantage:
    title: Net Advantage
    description: Advantage less Threat; negative when Threat is left over.
    type: integer
    x-formula: (advantage or 0) - (threat or 0)
    x-hidden: true
  # Triumphs pay first for what only they can buy. The spare ones take the dearest of the other
  # benefits, and Advantage must cover the rest. Flaws work the same way with Despair and Threat.
  first_unpaid_benefit:
    title: First unpaid benefit
    description: The position of the first benefit that the symbols do not stretch to.
    type: integer
    x-formula: >-
      min(i for i in range(len(spends))
      for spare in [(triumph or 0) - sum(s.triumph for s in spends[:i + 1] if not s.advantage)]
      for prices in [sorted([s.advantage for s in spends[:i + 1] if s.advantage])]
      if spare < 0 or sum(prices[:max(0, len(prices) - spare)]) > max(0, net_advantage))
    x-hidden: true
  first_unpaid_flaw:
    title: First unpaid flaw
    description: The position of the first flaw that the symbols do not stretch to.
    type: integer
    x-formula: >-
      min(i for i in range(len(spends))
      for spare in [(despair or 0) - sum(s.despair for s in spends[:i + 1] if not s.threat)]
      for prices in [sorted([s.threat for s in spends[:i + 1] if s.threat])]
      if spare < 0 or sum(prices[:max(0, len(prices) - spare)]) > max(0, -net_advantage))
    x-hidden: true

x-checks:
  - id: overspent-benefit
    each: i in range(len(spends)) for spend in spends[i:i + 1]
    assert: i != first_unpaid_benefit
    message: >-
      {spend.name} costs {spend.price}, and this check has too little left. After canceling, it had
      {max(0, net_advantage)} Advantage and {triumph or 0} Triumph to spend in all.
    hint: Drop this option or an earlier one, or check the symbols that you entered.
  - id: overspent-flaw
    each: i in range(len(spends)) for spend in spends[i:i + 1]
    assert: i != first_unpaid_flaw
    message: >-
      {spend.name} costs {spend.price}, and this check has too little left. After canceling, it had
      {max(0, -net_advantage)} Threat and {despair or 0} Despair to spend in all.
    hint: Drop this option or an earlier one, or check the symbols that you entered.
  - id: choice-needed
    each: spend in spends if spend.choices
    assert: spend.choice is not None and spend.choice in spend.choices
    message: "{spend.name} must be applied to {join(spend.choices, ' or ')}."
    hint: "Give it a choice. In YAML, write {{ref: {spend.name}, choice: {spend.choices[0]}}}."
  - id: no-choice
    each: spend in spends if not spend.choices
    assert: spend.choice is None
    message: "{spend.name} offers no choice, so it cannot be applied to {spend.choice}."
    hint: Leave its choice empty.
  - id: rated-spend
    each: spend in spends
    assert: spend.rating is None
    message: "{spend.name} takes no number after its name."
    hint: To take an option more than once, list it once for each time.
  - id: no-pick
    assert: step == 'Chassis' or dice is not None
    message: "The {step} check has no difficulty yet, because its row has not been picked."
    hint: >-
      Fill in {'Brawn picked (base_brawn)' if step == 'Strength' else
      'Armor picked (base_armor)' if step == 'Armor' else 'Speed picked (base_speed)'}.
