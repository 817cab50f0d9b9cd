"""Document → Pages → Sheets. Pure geometry, in points from the top left of a page."""
