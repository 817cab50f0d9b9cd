"""Pages → Sheets: single pages, booklets, card sheets and tiles."""
