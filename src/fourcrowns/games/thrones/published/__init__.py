"""The published cards: their file, their sets and the abilities that we wrote for them."""
