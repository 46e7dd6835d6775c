"""When abilities may be used, and how they resolve."""
