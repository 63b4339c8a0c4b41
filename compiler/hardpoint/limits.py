"""Every limit on input. Each is far above real use, and docs/limits.md lists them."""

FILE_BYTES = 32 << 20
IMAGE_BYTES = 50 << 20
NESTING = 40
ALIAS_VALUES = 100_000  # values that the aliases of one file may stand for
NUMBER_DIGITS = 15  # beyond this a browser would round it
TEXT_CHARACTERS = 1_000_000  # of one text

DICE_COUNT = 1_000
DICE_SIDES = 10_000
DICE_TERMS = 50
KEPT_DICE_FACES = 400  # count x sides, where only some dice are kept
ODDS_WORK = 2_000_000  # pairs of totals combined to get exact odds

FORMULA_CHARACTERS = 5_000
FORMULA_STEPS = 200_000  # list items visited by one formula
FORMULA_BITS = 256  # of any number on the way to a result

SCHEMA_PARTS = 20_000  # of one kind, with its $refs written out
SCHEMA_RECURSION = 6  # times that a $ref is followed inside itself

EMBED_DEPTH = 8
EMBED_COUNT = 500  # entries shown inside one entry

LAYOUT_SECONDS = 300  # for the handbook to set one entry

TEMPLATE_STEPS = 2_000_000  # turns of loops, and calls, for one page in a project with templates of its own

IMPORT_ROWS = 50_000
IMPORT_COLUMNS = 500
IMPORT_CELLS = 2_000_000
WORKBOOK_BYTES = 64 << 20  # of an xlsx file, unpacked
REVISION_BYTES = 1 << 30  # of the files that diff takes out of one git revision
