"""Seats, bots and storage around a match. Knows no HTTP and no particular game."""
