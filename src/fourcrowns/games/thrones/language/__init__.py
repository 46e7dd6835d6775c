"""The language that cards are written in: its words, their English and their compiler."""
