"""Call of the Cards: two players race to 5 VP."""
