chapter: Mechs and Operators

rules:
  - name: What a Mech Is
    text: |
      A mech is a huge vehicle with limbs. They are an everyday sight, on building sites as much as on
      battlefields. None can think or act for itself: it needs an [[Operator Level|operator]], either in
      the cockpit or at a remote control.

      Peoples all over the galaxy once had their own designs. Conquests, mergers and alliances have
      thinned the military ones to six models, and you choose yours from those. A model has its own
      strengths, drawbacks and features, and comes in one [[Size and Towing|size]].
    note: The six models are missing from the source, so a mech here has a size but no model.

  - name: Operator Level
    text: |
      Your character has an operator level as well as a character level, and it has its own experience
      points. You earn them for anything that you do in a mech, from fighting to exploring, but only
      while you are inside it. Remote control earns none.

      Each operator level gives **3 points** to share among the mech's four [[H.E.R.S.|ability scores]].
    note: |
      The source has no table of experience for each level. In one place it makes level × 3 sound like
      the scores themselves, and in another like points to spend; we follow the second. Its examples use
      negative scores without saying how a mech gets them. The builder adds the four scores as they
      stand, so a negative one frees points for the rest.

  - name: Size and Towing
    text: |
      A mech is [[small]], [[medium]], [[large]] or [[gargantuan]]. Size sets its base [[speed]], its
      limits of height and weight, and the room in its cockpit. Most cockpits seat two in comfort, and
      either or both may operate.

      Size also sets **towing capacity**: the most weight that the mech can lift, push, pull or carry,
      counting its operators, passengers and cargo. Past that it is **overloaded**, and its [[Engines]]
      score drops by 3.
    note: The source gives no figures for height, weight, cockpit room or towing capacity.

sizes:
  - {name: Small, base_speed: 25, text: "The least of the four [[Size and Towing|sizes]], with the usual base [[speed]]."}
  - {name: Medium, base_speed: 25, text: "The second of the four [[Size and Towing|sizes]], with the usual base [[speed]]."}
  - {name: Large, base_speed: 25, text: "The third of the four [[Size and Towing|sizes]], with the usual base [[speed]]."}
  - {name: Gargantuan, base_speed: 35, text: "The greatest [[Size and Towing|size]], and the only one with a higher base [[speed]]."}
