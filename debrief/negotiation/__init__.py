"""“Who won?”: after War Game, the two sides settle the verdict themselves."""
