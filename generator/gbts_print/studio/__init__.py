"""Shows a theme's real pages in a browser, and makes them again whenever one of its files is saved."""
