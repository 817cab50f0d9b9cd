"""A game's real pages, made again whenever one of its files changes."""
