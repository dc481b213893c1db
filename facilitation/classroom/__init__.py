"""The ordinary pages of a lesson."""
