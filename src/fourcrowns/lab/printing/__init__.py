"""Print-and-play sheets, as PDF. Needs the `print` extra."""
