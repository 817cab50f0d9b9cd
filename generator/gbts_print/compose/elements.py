"""A layout's XML as a tree in which each element knows its template line and holds the designer's values."""

from collections.abc import Callable
from xml.parsers import expat

from msgspec import Struct

from gbts_print.compose.sandbox import Carried
from gbts_print.compose.stamps import STAMP
from gbts_print.document.tokens import Tokens
from gbts_print.problems import Source, refusal

DEEPEST = 40
MOST_ELEMENTS = 100_000
_HINT = "close every element, put attribute values in quotes, and write & as &amp; and < as &lt;"


class Element(Struct):
    name: str
    attributes: dict[str, str]
    source: Source
    children: "list[Element | Carried | str]"


def read_elements(xml: str, tokens: Tokens[Carried], place: Callable[[str, int], Source], whole: Source) -> Element:
    top = Element("", {}, whole, [])
    open_elements, places = [top], {"": whole}
    count = 0
    parser = expat.ParserCreate()

    def stamped(stamp: str) -> Source:
        line, _, template = stamp.partition(":")
        return place(template, int(line)) if line.isdecimal() and len(line) < 9 else whole

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal count
        stamp = attributes.pop(STAMP, "")
        if stamp not in places:
            places[stamp] = stamped(stamp)
        count += 1
        if len(open_elements) > DEEPEST or count > MOST_ELEMENTS:
            raise refusal(
                f"a piece may have at most {MOST_ELEMENTS:,} elements, nested {DEEPEST} deep",
                places[stamp],
                "give it less to print",
            )
        element = Element(name, attributes, places[stamp], [])
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def refuse_doctype(*_: object) -> None:
        raise refusal("a layout cannot have a DOCTYPE", whole, "start with <document>")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = lambda text: open_elements[-1].children.extend(tokens.split(text))
    parser.StartDoctypeDeclHandler = refuse_doctype
    # Buffering joins the pieces of a run of text, which could otherwise part in the middle of a token.
    parser.buffer_size, parser.buffer_text = 4 * len(xml) + 1, True
    try:
        parser.Parse(xml.lstrip().encode("utf-8", "replace"), True)
    except expat.ExpatError as error:
        if "mismatched" in str(error) or (len(open_elements) > 1 and "no element" in str(error)):
            unclosed = open_elements[-1]
            hint = f"end it with </{unclosed.name}>, or look for a closing tag inside it that has no opening one"
            raise refusal(f"this <{unclosed.name}> is not closed", unclosed.source, hint) from None
        so_far = "\n".join(xml.lstrip().split("\n", error.lineno)[: error.lineno])
        source = stamped(so_far.rpartition(f' {STAMP}="')[2].partition('"')[0])
        raise refusal(f"this is not well-formed XML: {expat.ErrorString(error.code)}", source, _HINT) from None
    return next(child for child in top.children if isinstance(child, Element))
