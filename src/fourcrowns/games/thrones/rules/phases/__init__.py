"""The round, from setup to taxation."""
