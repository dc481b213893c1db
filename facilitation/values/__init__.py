"""Plain values that the models, the tables and the screens all pass around."""
