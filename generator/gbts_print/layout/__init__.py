"""Document → Pages. Pure geometry, in points from the top left of a page."""
