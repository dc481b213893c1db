"""What a game declares for its debrief, and the registry that the generic code reads."""
