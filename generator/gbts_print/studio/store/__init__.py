"""Changes a designer's own files, each edit in its own lines alone. Nothing here knows of a browser."""
