"""For a Crown: noble families feed one shared deck, and keep what Rubies they can."""
