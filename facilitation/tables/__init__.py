"""Tables: their steps, their log, and the one way to change either."""
