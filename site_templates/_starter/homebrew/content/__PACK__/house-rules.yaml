# yaml-language-server: $schema=../../.hardpoint/content.json
# A patch changes one of the game's own entries. To make one, take the # and the space from the lines below.
# patches:
#   - target: The Entry's Name
#     why: The reason, which your players will see.
#     set: {text: What it says at your table.}
