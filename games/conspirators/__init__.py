"""Conspirators (Conspirateurs), a traditional game. The sanctuaries lie as Ludii gives them."""
