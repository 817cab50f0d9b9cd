"""Pictures, icons and fonts: from the bytes of a file to what a Document and its writers can use."""
