"""The studio, in which a game is written in a browser beside its real pages, and the preview, which is those pages."""
