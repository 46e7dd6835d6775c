"""Players that see no more than their seat. Knows no particular game."""
