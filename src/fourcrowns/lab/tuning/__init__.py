"""Searches for the smallest change to a pack that meets some targets. Needs the `lab` extra."""
