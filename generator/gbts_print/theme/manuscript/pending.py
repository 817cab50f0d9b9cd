"""What a text asks for that only a whole piece can supply. It waits in a span's `link`, after one of these."""

from unicodedata import normalize

PLACE = "place:"
"""A link within the book: a file or a page's name, a "#" and a heading, or both."""
PAGE = "page:"
"""The same, where only its page's number is wanted."""
CARD = "card:"
"""The name of a card. The span's text is its caption."""
CALLOUT = "callout:"
"""The kind of a callout that takes its title from the built-in text."""


def place_key(name: str) -> str:
    """A place's name as links are matched to it. Each program makes its own slugs, but all keep the letters."""
    return "".join(filter(str.isalnum, normalize("NFKD", name[:500]).casefold()))
