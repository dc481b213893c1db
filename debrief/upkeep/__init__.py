"""What becomes of the debrief's records when students or rounds are merged or erased."""
