"""Questions about the board. They change nothing."""
