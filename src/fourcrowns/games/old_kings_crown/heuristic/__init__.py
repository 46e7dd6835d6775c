"""How the bots play, and how they judge the party's chances. Compiled."""
