"""The data of a game: cards, players, frames and the board."""
