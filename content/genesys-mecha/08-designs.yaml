chapter: Designs

designs:
  - name: LF-01 Zaja
    aliases: [Zaja]
    text: |
      The mechanic Thraga had never built a mecha, and Centares had no reactor or alloy fit for a
      [[3rd Generation]] frame, so he aimed one lower. His first try came to nothing and cost him a day.
      The rest went well. The two-fisted result hits a little more softly than the CHM-02 Dacar, its
      closest rival, but it is sturdier, more elusive and has more power in reserve.
    chassis: 2nd Generation
    base_brawn: 2
    base_armor: 3
    base_speed: 4
    base_encumbrance: 6
    rolls:
      - {step: Chassis, successes: 2, failures: 2, advantage: 5, threat: 5}
      - {step: Chassis, successes: 1, threat: 1, spends: [This Is A Tough One]}
      - {step: Strength, successes: 4, advantage: 1, spends: [Lessons Learned]}
      - {step: Armor, successes: 3, advantage: 3, triumph: 1, spends: [Bulwark, Experimental Alloy]}
      - {step: Propulsion, successes: 1, advantage: 1, spends: [Reinforced Wiring]}
    note: |
      The source prints Encumbrance 6, which follows from none of its rules, so that figure is entered as
      it stands. It gives no total for the [[build time]]; the one here comes from its rolls.
