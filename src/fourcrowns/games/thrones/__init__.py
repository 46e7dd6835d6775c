"""Thrones: the first edition of the card game, as a joust or a melee."""
