"""Notations that authors type: names, dice, ranges, formulas and links. No I/O."""
