"""What people and bots may do at a table. Each returns the entries to store, or refuses."""
