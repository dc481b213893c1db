"""Real history to set beside the games: the shipped fact base, and what teachers make of it."""
