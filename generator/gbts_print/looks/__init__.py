"""A look's YAML and art, a designer's choices and an edition → a Look."""
