chapter: Crew

rules:
  - name: Missing Laborers
    text: |
      A mech keeps the same share of its top speed as it has of its [[Laborer|laborers]]:

      **speed = top speed × laborers working ÷ laborers needed**

      [[Half a Gang]] shows the sum. Once the last laborer is gone the mech stands still, and only
      weapons on their own separate mounts can attack.
    note: The source does not say how to round. The short crew calculator rounds down.

short-crews:
  - name: Half a Gang
    text: Three of six [[Laborer|laborers]] are down, so the mech is left with half its speed.
    top_speed: 10
    laborers_needed: 6
    laborers_working: 3
