"""The built-in sentences: ICU messages in YAML, said in a theme's language with the theme's own words."""
