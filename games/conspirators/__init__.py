"""Conspirators (Conspirateurs), a traditional game. The sanctuaries lie as in the Ludii database."""
