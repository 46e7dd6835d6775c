"""Teaches `learned` and `expert` by self-play. It needs NumPy, which playing does not."""
