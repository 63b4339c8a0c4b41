chapter: Making a Character

rules:
  - name: A Time of Suffering
    text: |
      The Galactic State is losing its grip. Pirates and small-time despots have moved into the gaps,
      and the [[Jedi and Sith|Sith]] are creeping in behind them. Out on the spreading frontier, raids
      and border wars drag on without a hero on either side. Whole worlds live in bondage to hunger, or
      in the shadow of a Sith's tower.

      One day a Chosen One will put all this right, but not yet. Until then there are
      [[Force User|mystics]] and [[Scoundrel|scoundrels]], who may do some good, make a fortune, or die
      chasing something that deserved it.

  - name: Character Creation
    text: |
      1. Write down **8 [[hit points]]** and **1 [[Force Points|force point]]**.
      2. Be an [[alien]], a [[human]] or a [[droid]].
      3. Become a [[Force User]] or a [[Scoundrel]], or pitch a class of your own.
      4. Take your class's equipment, with its [[space artifacts]].
      5. Decide which sort of [[Weapon Training|weapons]] you know.

      For anything that these rules leave out, use whichever hack you like best.
    note: The source leaves stats, attack rolls, saves, fatigue and gaining templates to that base game.

  - name: Hit Points
    aliases: [HP]
    text: You have 8 HP, and eight hours' rest brings them all back. For losing them, see [[Damage and Wounds]].

  - name: Force Points
    aliases: [FP]
    text: |
      Spend a force point to push a d20 roll up or down by 1d6. You start with 1 FP, and a [[Force User]]
      gains another with each template. A [[droid]] has none.
    note: The source does not say when spent force points return.

  - name: Languages
    text: |
      The first time that you come across a language, you may roll a d6. A 1 means that you speak it
      already. The DM may adjust the odds, and [[Ear for Languages|humans have better ones]].

species:
  - name: Alien
    text: Roll up an alien at random. For a name, make a few noises and keep them.
    languages: Basic and your people's one language
    note: The source supplies no generator for aliens.

  - name: Human
    text: Your name is one from the real world, or could pass for one.
    languages: Basic
    abilities: [Stat Swap, Ear for Languages]

  - name: Droid
    text: You are a thinking machine with letters and digits for a name, and no [[force points]].
    has_force_points: false
    languages: Basic, Binary or both
    abilities: [Purpose-Built, Welded Hardware]
    note: |
      A word is missing from the source after "an intelligent"; we read it as machine. Nothing there stops
      a droid from being a [[Force User]], a class that grants force points. The builder gives such a
      droid none until you enter what your DM decides.

abilities:
  - name: Stat Swap
    text: When you make your [[human]], you may exchange the scores of two stats.
    note: The source does not name the species' abilities. This label is ours.
  - name: Ear for Languages
    text: You have +1 when rolling to find out whether you speak one of the galaxy's [[languages]].
    note: The label is ours. Since that roll succeeds on a 1, the bonus presumably widens it to 1 or 2.
  - name: Purpose-Built
    text: Agree with the DM what your [[droid]] was made for and how it is shaped, then shift as many as 4 points to suit.
    note: The source does not name the species' abilities. This label is ours.
  - name: Welded Hardware
    text: Equipment can be welded straight onto your [[droid]] body.
    note: The source does not name the species' abilities. This label is ours.
