"""The published cards, read from a card file that the user supplies, and players' decks."""
