"""How the bots play, and what they take cards to be worth. Compiled."""
