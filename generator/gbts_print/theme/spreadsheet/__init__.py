"""A cast kept in a spreadsheet → the same entries as a cast typed in the theme."""
