"""Theme → Document: Jinja layouts, the views that they see, and the XML that they write."""
