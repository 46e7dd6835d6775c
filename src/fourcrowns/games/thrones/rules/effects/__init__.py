"""What the steps of an ability can do."""
