format: 1
name: 4-LOM
version: 1.0.0
language: en
accent: "#6a3aa6"
license: The source states no licence. This is an unofficial summary, and rights in the original stay with its author.
text: |
  *Force-Lords Oppressing Multitudes*: a very small GLoG hack about mystics and scoundrels on the
  scruffy edge of a galaxy. Bring your favorite hack for everything that it leaves out.

  This is an unofficial summary, in new words, of the blog post "GLoG hacklet: 4-LOM" of 21 June 2021.
  Our copy names no author and no licence. The game borrows names from *Star Wars*, which belong to
  their owners; neither they nor the post's author have endorsed this pack.
chapters: [Making a Character, Classes, Students and Artifacts, Combat, Adventuring, Characters]
