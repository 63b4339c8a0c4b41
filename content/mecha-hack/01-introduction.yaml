chapter: Introduction

rules:
  - name: About the Game
    aliases: [Fireteam]
    text: |
      Each player [[Creating a Mecha|builds a mecha]] and the pilot who drives it. Together you are a **fireteam**,
      sent against war machines and monsters in a future at war, and you win or lose as one. One more player, the
      Game Master (GM), runs the world and everything hostile in it.

      Play is meant to move like an action scene from a giant-robot show. Bring a set of polyhedral dice, pencils and
      paper. A map and miniatures are optional.

  - name: The Core Mechanic
    aliases: [Core Mechanic]
    text: |
      When the outcome is in doubt, roll a d20 and compare it with the [[Testing Attributes|attribute]] that fits.

      - **Lower than the attribute:** success.
      - **The same or higher:** failure.

      Low rolls are good, so anything added to the d20 works against you. The other dice measure damage, repairs and
      the strain on your [[reactor die|reactor]].
