"""Marks each XML element in a layout with its file and line, so that errors can point there."""

import re
from collections.abc import Iterator

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import escape

from gbts_print.markup.sandbox import PLACE

_INDENT = re.compile(r"\n[ \t]*")
_START_TAG = re.compile(r"<[A-Za-z][\w-]*+(?=[\s/>])")


class LineNumbers(Extension):
    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        name = str(escape(stream.name or ""))
        for token in stream:
            if token.type == "data":
                # Indents print nothing, and would only be more XML to read.
                lines = enumerate(_INDENT.split(token.value), token.lineno)
                stamped = (_START_TAG.sub(rf'\g<0> {PLACE}="{number}:{name}"', line) for number, line in lines)
                token = Token(token.lineno, token.type, "\n".join(stamped))
            yield token
