"""Hints and reviews: what `expert` finds, put into words. See docs/review.md."""
