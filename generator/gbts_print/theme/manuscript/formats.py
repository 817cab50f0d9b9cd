"""Which kind of manuscript a file is."""

from pathlib import PurePosixPath

from gbts_print.document.nodes import Text
from gbts_print.problems import refusal

_SAVE_AS = 'open it, choose "Save as", then "Word Document (.docx)", and name that file here'
_DOWNLOAD = 'in Google Docs, choose "File", "Download", then "Microsoft Word (.docx)", and name that file here'
_OTHERS = {
    ".doc": ("in Word's old format", _SAVE_AS),
    ".odt": ("an OpenDocument text", _SAVE_AS),
    ".fodt": ("an OpenDocument text", _SAVE_AS),
    ".rtf": ("in Rich Text Format", _SAVE_AS),
    ".wps": ("in another word processor's format", _SAVE_AS),
    ".pages": ("a Pages document", 'in Pages, choose "File", "Export To", then "Word", and name that file here'),
    ".gdoc": ("only a shortcut to a document in Google Docs", _DOWNLOAD),
    ".pdf": (
        "a PDF, which has lost its headings and paragraphs",
        "name the .docx or Markdown file that it was made from",
    ),
    ".epub": ("an e-book", "name the .docx or Markdown file that it was made from"),
    ".scriv": ("a Scrivener project", "compile it to .docx, and name that file here"),
    ".zip": ("an archive", "unzip it, and name the .docx or Markdown file in it"),
}
_SIGNATURES = {b"{\\rtf": ".rtf", b"%PDF-": ".pdf"}
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
"""A .docx with a password is an OLE file, as a .doc is."""


def check_name(name: Text) -> None:
    """Comes before the file is read, since Pages and Scrivener save folders."""
    _refuse(name, PurePosixPath(name).suffix.lower())


def is_word(name: Text, data: bytes) -> bool:
    """By its content, as files get renamed."""
    for signature, suffix in _SIGNATURES.items():
        if data.startswith(signature):
            _refuse(name, suffix)
    if data.startswith(_ZIP) and b"opendocument.text" in data[:200]:
        _refuse(name, ".odt")
    return data.startswith((_ZIP, _OLE)) or name.lower().endswith(".docx")


def _refuse(name: Text, suffix: str) -> None:
    if suffix in _OTHERS:
        what, hint = _OTHERS[suffix]
        raise refusal(f'"{name}" is {what}, and a chapter must be Markdown or .docx', name.source, hint)
