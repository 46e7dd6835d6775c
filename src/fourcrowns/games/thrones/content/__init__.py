"""Packs and each seat's deck, and how they are compiled for the rules."""
