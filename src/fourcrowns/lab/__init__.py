"""Simulations, and what can honestly be said of them."""
