"""Plays a simulation's games, on any workers, and counts what happened."""
