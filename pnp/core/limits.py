"""What pnp refuses to go past. Each is well above real use; docs/diagnostics.md lists them."""

TEXT_FILE_BYTES = 8_000_000  # YAML, Markdown, CSV and SVG
BINARY_FILE_BYTES = 200_000_000  # pictures, fonts and workbooks
WORKBOOK_BYTES = 50_000_000  # unpacked, without its pictures
TABLE_LINES = 1_100_000  # in a CSV file, empty ones included; a spreadsheet has 1,048,576 rows
TABLE_COLUMNS = 1_000
TABLE_CELLS = 1_000_000  # that are not empty, in one sheet
NESTING = 40
YAML_VALUES = 300_000  # with every alias written out
COPIES = 10_000  # of one card
CARDS = 50_000  # copies in a game
TEXT_LENGTH = 20_000  # characters in one text or one expression's result
FACE_TEXT = 40_000  # characters on one face, with every repeat written out
RULEBOOK_LENGTH = 500_000
EXPRESSION_LENGTH = 2_000
PIXELS = 120_000_000
SVG_ELEMENTS = 100_000  # with every <use> written out
SVG_FILTER_STEPS = 1_000  # a blur is one, each time that it is used
SVG_PHOTO_BYTES = 50_000_000  # of the photos inside one SVG, each time that it is used
REPEATS = 200
ELEMENTS = 2_000  # on one face, with every repeat written out
SETUPS = 2_000  # player counts times options
PLAYERS = 100
LENGTH_MM = 5_000
EFFECT_NUMBER = 99  # in a card's effect
GAMES = 1_000_000  # in one simulation
