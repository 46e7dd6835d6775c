"""Thrones as the bots that learn see it."""
