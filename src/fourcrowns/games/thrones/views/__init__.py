"""What a seat is shown: views, prompts, the log, move spellings and print."""
