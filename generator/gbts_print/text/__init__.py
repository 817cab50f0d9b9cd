"""Words → glyphs and lines: fonts, shaping, break points and hyphens."""
