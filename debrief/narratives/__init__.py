"""A Matter of Conscience after the cards: a story, real sources beside it, and the odds."""
