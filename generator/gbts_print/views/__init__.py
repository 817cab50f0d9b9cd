"""What layouts see of a theme: plain fields, with the rules' arithmetic already done."""
