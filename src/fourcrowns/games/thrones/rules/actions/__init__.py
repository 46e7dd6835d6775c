"""The things that rules and effects do to cards, gold and power."""
