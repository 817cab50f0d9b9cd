"""Links to the web, which are spelt out on paper, and links within the book."""

import re
from collections.abc import Iterator
from urllib.parse import quote, unquote

from msgspec.structs import replace

from gbts_print.document.nodes import Span
from gbts_print.document.style import Style
from gbts_print.theme.manuscript.pending import PAGE, PLACE
from gbts_print.theme.manuscript.tags import FormatTag

ADDRESS_ALONE = Style("link")
"""Of the address that stands for a link with no words, such as one round a picture."""
_WEB = re.compile(
    r"https?://[^\s/]|mailto:\S|www\.\w|(?>(?:[a-z0-9-]++\.)+)(?:com|org|net|io)(?:/|$)",
    re.IGNORECASE,
)
_SCHEME = re.compile(r"^(?:https?://|mailto:)", re.IGNORECASE)
_OTHER_SCHEME = re.compile(r"//|[a-z][a-z0-9+.-]++:", re.IGNORECASE)
_BARE = re.compile(
    r"(?<![A-Za-z0-9./@+_-])(?:(?i:https?://|www\.)[A-Za-z0-9À-ÿ][A-Za-z0-9À-ÿ.:-]*+(?:[/?#][\w!#-/:;=?@~]*+)?"
    r"|(?:mailto:)?[A-Za-z0-9._+-]++@[A-Za-z0-9-]++\.[A-Za-z][A-Za-z0-9.-]++)"
)
_ENDS_A_SENTENCE = "!'*,.:;?_"


def link_of(tag: FormatTag) -> str:
    """Empty where it leads nowhere that a reader could safely follow."""
    address = tag.get("href").strip()
    if tag.get("wiki"):
        return PLACE + address
    if address.startswith(f"#{PAGE}"):
        return f"{PAGE}#{address.removeprefix(f'#{PAGE}')}"
    if _WEB.match(address):
        return _url(address)
    return "" if address in ("", "#") or _OTHER_SCHEME.match(address) else PLACE + unquote(address)


def after_link(tag: FormatTag, words: str, linked: Span, voice: Span) -> Iterator[Span]:
    """What follows a web link's words: its address, unless they say it, and its title."""
    if linked.link.startswith((PLACE, PAGE)):
        return
    address, title = _SCHEME.sub("", tag.get("href").strip()).removesuffix("/"), " ".join(tag.get("title").split())
    if not words:
        yield replace(linked, text=f" {address}", source=tag.source, style=ADDRESS_ALONE)
    elif _plain(words) != _plain(address):
        yield Span(f" ({address})", tag.source, paper_only=True)
    if title and _plain(title) not in (_plain(words), _plain(address)):
        yield replace(voice, text=f" ({title})", source=tag.source)


def with_bare_links(span: Span) -> Iterator[Span]:
    text, done = span.text, 0
    if not (span.link or span.code) and ("://" in text or "www." in text or "@" in text):
        for found in _BARE.finditer(text):
            typed = found[0].rstrip(_ENDS_A_SENTENCE)
            if surplus := min(max(typed.count(")") - typed.count("("), 0), len(typed) - len(typed.rstrip(")"))):
                typed = typed[:-surplus].rstrip(_ENDS_A_SENTENCE)
            is_mail = "@" in typed and not _WEB.match(typed)
            yield replace(span, text=text[done : found.start()])
            yield replace(span, text=typed, link=_url(f"mailto:{typed}" if is_mail else typed))
            done = found.start() + len(typed)
    yield replace(span, text=text[done:]) if done else span


def _plain(address: str) -> str:
    return _SCHEME.sub("", address).removesuffix("/").lower().removeprefix("www.")


def _url(address: str) -> str:
    scheme, _, rest = (address if _SCHEME.match(address) else f"https://{address}").partition(":")
    return f"{scheme.lower()}:{quote(rest, safe='!#$%&()*+,/:;=?@[]', errors='replace')}"
