"""A theme → all that an itch.io page needs, and files for print shops and card printers. It uploads nothing."""
