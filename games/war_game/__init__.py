"""War Game: A Prototype for Peace, by Jeffrey D. Allers.

The published text gives neither the map nor the cards' effects, so those are data: a scenario.
Rulings where it is silent are listed in docs/games.md.
"""
