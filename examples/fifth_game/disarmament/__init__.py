"""Disarmament: two neighbours choose, year after year, between weapons and schools."""
