"""What is printed for a whole class: all that a round on paper needs, and sheets to take home."""
