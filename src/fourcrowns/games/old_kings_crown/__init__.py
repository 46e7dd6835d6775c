"""The Old King's Crown: a party carries a crown out of a barrow, together or not at all."""
