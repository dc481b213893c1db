"""One folder for each built-in game, with its `GameDebrief`."""
