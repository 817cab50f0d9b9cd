"""The frozen tree that layouts describe and that every writer reads, with the look that dresses it."""
