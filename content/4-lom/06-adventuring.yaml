chapter: Adventuring

rules:
  - name: The Galaxy
    text: |
      Play *Star Wars* as it might have been played before there was any canon, when a Clone War or a
      Darth could mean whatever the table guessed. Pick no era. Put in the parts that you love and the
      parts that you find unbearably stupid, and leave out only the dull ones. Classes are just as open:
      besides the [[Force User]] and the [[Scoundrel]], allow whatever a player proposes or the DM likes.

      Keep the galaxy varied and a bit shabby. It should seem natural for mystics to travel with crooks,
      and for a planet's mayor to send them down some ancient ruin after a holocron-gem.

  - name: Running Adventures
    text: |
      At heart this is a dungeon game. The characters go into forgotten, dangerous places after treasure
      and their own ends, then come back to civilization to heal and to spend.

      Give a [[Planet Types|planet]] no more detail than one six-mile hex, unless you have a reason to.
      The town at the edge of the map becomes a fringe world, and the dungeon becomes a ruin world. Add
      to a planet as play goes on, but only as much as you need.

tables:
  - name: Planet Types
    text: Nearly every [[Running Adventures|planet]] is the same all the way around.
    roll: d12
    rows:
      - One endless city.
      - Forest from pole to pole.
      - Nothing but desert.
      - A single shoreless ocean.
      - Tundra at every latitude.
      - Wasteland throughout, and only a 50% chance that it has air.
      - Mountains behind mountains.
      - Sinkholes and tunnels all the way through.
      - Grazing land to every horizon.
      - A world kept as a garden.
      - Islands scattered over the whole globe.
      - text: A freak world with more than one biome. Combine the results.
        then: {table: Planet Types, times: 1d4}
        note: As in the source, the 1d4 can come up 1 and give a single biome after all.
