"""The prompts that are shipped, a module for each game."""
