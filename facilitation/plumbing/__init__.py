"""What knows nothing of lessons: typed text, folding, languages, addresses."""
