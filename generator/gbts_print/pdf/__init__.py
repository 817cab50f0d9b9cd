"""Sheets of pages → the bytes of a tagged PDF. Nothing else imports reportlab."""
