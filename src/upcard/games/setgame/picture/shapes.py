"""Defines the three shapes and the three colours' marks, as SVG paths centred on 0 0."""

# Upright, about 46 wide and 104 tall. Each looks the same after a half turn.
SHAPES = {
    "oval": "M -23 -29 C -23 -41.7 -12.7 -52 0 -52 C 12.7 -52 23 -41.7 23 -29 L 23 29"
    " C 23 41.7 12.7 52 0 52 C -12.7 52 -23 41.7 -23 29 Z",
    "squiggle": "M -9 -52 C 8 -52 21 -39 21 -21 C 21 -6 13 2 13 16 C 13 30 24 35 24 43"
    " C 24 49 17 52 9 52 C -8 52 -21 39 -21 21 C -21 6 -13 -2 -13 -16"
    " C -13 -30 -24 -35 -24 -43 C -24 -49 -17 -52 -9 -52 Z",
    "diamond": "M 0 -53 L 24 0 0 53 -24 0 Z",
}
OUTLINE_WIDTH = 4
STRIPE_WIDTH, STRIPE_PITCH = 3, 8

# About 100 across: a heart, a triangle and a cross, none of them like a shape or like another.
MARKS = {
    "red": "M 0 46 C -14 28 -50 8 -50 -19 C -50 -50 -10 -54 0 -24 C 10 -54 50 -50 50 -19"
    " C 50 8 14 28 0 46 Z",
    "green": "M 0 -48 L 52 42 -52 42 Z",
    "purple": "M -16 -48 L 16 -48 16 -16 48 -16 48 16 16 16 16 48 -16 48 -16 16 -48 16 -48 -16"
    " -16 -16 Z",
}
