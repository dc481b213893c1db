"""Live screens: what they show, and how it reaches them."""
