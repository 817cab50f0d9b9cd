"""A web page that shows some of the bundled icons with their names, and needs no other file."""

from collections.abc import Iterable
from pathlib import Path

from gbts_print.assets.icons import SIZE, entry

_HEAD = b"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="gbts-print icons">
"""
_TOP = """<meta name="viewport" content="width=device-width">
<title>Icons</title>
<style>
body { font: 15px system-ui, sans-serif; margin: 2em }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(10em, 1fr)); gap: 2em 1em }
figure { margin: 0; text-align: center }
svg { width: 6em }
code { display: block; user-select: all }
</style>
<p>Write a name after <b>icon:</b> in your theme. The icons are from game-icons.net, under CC BY 3.0.</p>
<main>
"""


def icon_sheet(names: Iterable[str]) -> bytes:
    figures = (
        f'<figure><svg viewBox="0 0 {SIZE} {SIZE}" aria-hidden="true"><path d="{found[1]}"/></svg>'
        f"<figcaption><code>{name}</code><small>by {', '.join(found[0])}</small></figcaption></figure>\n"
        for name in names
        if (found := entry(name))
    )
    return _HEAD + f"{_TOP}{''.join(figures)}</main>\n".encode()


def is_icon_sheet(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(_HEAD)) == _HEAD
    except OSError:
        return False
