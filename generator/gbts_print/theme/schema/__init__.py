"""The one definition of a theme's keys, and the reading of a tree by it."""
