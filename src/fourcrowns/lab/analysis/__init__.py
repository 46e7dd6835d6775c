"""Turns the counts into figures and findings."""
