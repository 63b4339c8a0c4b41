chapter: Students and Artifacts

rules:
  - name: Students
    text: |
      A [[Force User]] gains a student at [[Force User C|template C]].

      A [[Jedi]] is handed a padawan, and must teach them honesty, peacekeeping and the ways of the order.
      Roll for a [[doofy padawan]].

      A [[Sith]] picks an apprentice, trains them in mystical crime, and takes a tithe of their every haul
      until the day the master dies. Roll for an [[edgy Sith apprentice]].

tables:
  - name: Doofy Padawan
    text: Who has been sent to [[Students|study]] under your Jedi?
    roll: d12
    rows:
      - An alien, very odd and very relaxed.
      - A child of bottomless calm.
      - A child of bottomless calm, apart from the occasional sinister reverie.
      - A stoner who loves a good time and runs from a bad one.
      - A kid from the inner-world suburbs, inked all over with seals of binding.
      - An eager questioner, as guileless as anyone who ever argued with Socrates.
      - A merry, barefoot man behind a great bush of beard.
      - She turned up with a sword already.
      - Someone who sat on a throne as a child.
      - A hired hand, straight off the farm.
      - text: Yours seems to have joined the wrong side.
        then: {table: Edgy Sith Apprentice}
      - text: Two results in one person.
        then: {table: Doofy Padawan, times: 2}

  - name: Edgy Sith Apprentice
    aliases: [Edgy Sith]
    text: Who has sworn to [[Students|serve]] your Sith?
    roll: d12
    rows:
      - Someone rather John Malkovich-ish.
      - A cloned child whose name has one letter too many.
      - A magician with libertarian views.
      - No apprentice, but six robot assassins.
      - A titled noble, of baron's, count's or viscount's rank.
      - A cyborg whose parts were picked to frighten people.
      - Never seen without the helmet, or heard without the voice modulator.
      - An unsettling adult of thirty-odd, the very image of a demon.
      - Keeps setting their own fists alight, whatever you say.
      - A shaven acolyte with one interest, which is hating Jedi.
      - text: Yours seems to have joined the wrong side.
        then: {table: Doofy Padawan}
      - text: Two results in one person.
        then: {table: Edgy Sith Apprentice, times: 2}

  - name: Space Artifacts
    text: A new [[Force User]] has one of these, and a new [[Scoundrel]] has two.
    roll: d20
    rows:
      - name: Robot mechanic
        text: It is a peculiar shape. You begin play understanding Binary.
      - name: Freighter
        text: A long-haul truck for the stars, riddled with cubbyholes and hidden compartments.
      - name: Fighter
        text: A Sopwith Camel for the stars. Half the time (50%) it comes with the small ring that gets it into hyperspace.
        note: The source reads "50% of having"; we take the missing word to be chance.
      - name: Laser-resistant vest
        text: You have DR 2 when a laser blast hits you.
      - name: Flamethrower
        text: It sprays a short cone. Whoever it hurts goes on burning, and taking damage, until extinguished.
      - name: Jetpack
        text: >-
          It has two settings and nothing between them. One hurls you 500 feet a round, for ten rounds at
          most in one go. The other just softens a fall.
      - name: Laser crossbow
        text: An enemy that it hurts is flung backward.
      - name: Void-dynamite
        text: >-
          You have 2d4 balls, and their fuses take any program that you like. One erases everything inside
          five feet and deals 6d6 exploding damage out to 30 feet. Victims near cover may save to take the
          minimum.
      - name: Electro-fist
        text: It doubles as a power supply for electronics.
      - name: Universal power-pack
        text: You can drain its slag fuel, which behaves much like napalm.
      - name: Spice
        text: Far more of it than anyone should have.
      - name: Vantablack curtain
        text: >-
          No scanner sees what it covers, and neither does any eye while you keep still in shadow. Two can
          share it if they squeeze.
      - name: Lethal eCig
        text: The smoker must save or die. Even a successful save costs them a decade of life.
      - name: Vibro-eskrima
        text: Metal does not stop its blows.
      - name: Midi-chlorian detector
        text: >-
          This handheld senses the microbes that live on every creature and throng to those strong in the
          force. It lists each living thing inside 30 feet, with its HD as a [[Force User]] or anything
          of the kind.
      - name: Landspeeder
        text: You are not its first owner. Think of a motorcycle, then make it more stylish.
      - name: Four little probe droids
        text: They stream all that they find to a module in your hand.
      - name: Rebreather
        text: About the size of two fingers. One charge gives 2 hours of air under water, in fumes or in vacuum.
      - name: An alien in your service
        text: You begin play speaking the one language of that [[alien]]'s people.
      - name: Dungeon plans
        text: They show the layout of a dungeon not far from here.
