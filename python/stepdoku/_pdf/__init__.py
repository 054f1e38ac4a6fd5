"""Booklets of puzzles. These modules need the pdf extra."""
