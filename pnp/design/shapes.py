"""Small symbols that can be told apart without their colours, as values of a template's `shape`."""

SYMBOLS = {
    "star": "M50 2L63 35L99 37L71 60L80 95L50 76L20 95L29 60L1 37L37 35Z",
    "circle": "ellipse",
    "triangle": "M50 4L100 92H0Z",
    "diamond": "diamond",
    "shield": "M8 8L50 0L92 8V50Q92 84 50 100Q8 84 8 50Z",
    "moon": "M62 2A49 49 0 1 0 98 68A40 40 0 0 1 62 2Z",
    "cross": "M34 2H66V34H98V66H66V98H34V66H2V34H34Z",
    "hexagon": "M50 0L93 25V75L50 100L7 75V25Z",
    "bolt": "M62 0L12 58H44L36 100L88 38H55Z",
    "square": "M9 9H91V91H9Z",
    "drop": "M50 0Q86 44 86 64A36 36 0 0 1 14 64Q14 44 50 0Z",
    "leaf": "M4 96Q-4 8 96 4Q104 96 4 96Z",
    "crown": "M8 88L0 20L28 46L50 8L72 46L100 20L92 88Z",
    "spark": "M50 0Q58 42 100 50Q58 58 50 100Q42 58 0 50Q42 42 50 0Z",
    "flame": "M48 0Q90 36 86 66A36 34 0 0 1 14 66Q14 46 28 32Q30 46 38 50Q52 30 48 0Z",
    "heart": "M50 96C-30 40 12 -22 50 24C88 -22 130 40 50 96Z",
    "spade": "M50 0C130 58 84 100 55 72Q57 90 68 100H32Q43 90 45 72C16 100 -30 58 50 0Z",
    "club": "M34 40A23 23 0 1 1 66 40A23 23 0 1 1 55 70Q57 90 68 100H32Q43 90 45 70A23 23 0 1 1 34 40Z",
}
NEUTRAL = tuple(SYMBOLS)[:14]  # the rest say too much to be given to just any value
