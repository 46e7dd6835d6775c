"""Checks that this checkout still plays a release's games as the release did."""
