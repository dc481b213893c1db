"""Guided reflection: what a student is asked after a game, and how the answers are kept."""
