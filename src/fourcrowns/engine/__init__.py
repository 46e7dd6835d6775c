"""The contracts that every game fulfils, and the match built on them. Knows no game."""
