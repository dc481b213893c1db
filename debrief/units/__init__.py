"""Units of several lessons, a class's way through one, and catching up on a missed lesson."""
