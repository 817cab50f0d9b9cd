"""A theme and a designer's choices → files: plans the pieces, makes them, and writes them safely."""
