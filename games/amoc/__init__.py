"""A Matter of Conscience, attributed to Mike Reddy. Our rulings are in docs/games/amoc.md."""
