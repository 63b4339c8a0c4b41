# yaml-language-server: $schema=../../.hardpoint/content.json
tables:
  - name: Setback
    roll: d6
    rows:  # every total needs one row, and `hardpoint check` finds gaps
      1-3: It takes far longer than you hoped.
      4-5: Something that you carry breaks.
      6: A [[Marsh Wolf]] has your scent.
