"""A designer's YAML and spreadsheets → a Theme, in which every word knows where it was typed."""
