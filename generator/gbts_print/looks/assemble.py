"""Puts a Look together: the common styles, then a named look, the designer's choices and the edition."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import structs

from gbts_print.document.look import FONT_ROLES, Family, Look, hex_rgb
from gbts_print.document.properties import read_style
from gbts_print.folders import FONTS, TEMPLATES, read_yaml
from gbts_print.problems import Source
from gbts_print.theme.model import LookChoice

_LOOKS = TEMPLATES / "looks"
_FACES = ("regular", "bold", "italic", "bold-italic")


def _family(entry: Any) -> Family:
    entry = {"family": entry} if isinstance(entry, str) else entry
    files = [FONTS / entry["family"] / f"{face}.ttf" for face in _FACES]
    bold, italic, bold_italic = (file if file.exists() else None for file in files[1:])
    regular = FONTS / entry["family"] / f"{entry.get('face', 'regular')}.ttf"
    if "symbols" in entry:
        bold = regular  # thickened, a spade and a club look alike
    features = tuple(entry.get("features", ()))
    upright = "upright" in entry or "symbols" in entry
    return Family(regular, bold, italic, bold_italic, features, entry.get("without", ""), upright)


def assemble_look(
    choice: LookChoice, edition: str, language: str = "en", read: Callable[[Path], Any] = read_yaml
) -> Look:
    common, named = read(_LOOKS / "common.yaml"), read(_LOOKS / choice.style / "look.yaml")
    variant = read(TEMPLATES / "editions" / f"{edition}.yaml")
    script = common["languages"].get(language.partition("-")[0].lower(), {})
    adapted, adapted_script = (layer.get("editions", {}).get(edition, {}) for layer in (named, script))
    properties: dict[str, dict[str, str]] = {}
    usual = [{"styles": read(file)} for file in sorted((TEMPLATES / "styles").glob("*.yaml"))]
    for layer in (*usual, named, script, variant, adapted, adapted_script):
        for name, own in layer.get("styles", {}).items():
            properties[name] = properties.get(name, {}) | own
    source = Source(f"looks/{choice.style}/look.yaml", bundled=True)
    fallback = tuple(map(_family, common["fallback"]))

    def families(role: str) -> tuple[Family, ...]:
        # Ranks and counters need figures of one height; running text keeps those that its typeface prefers.
        figures = () if role == "body" else ("lnum",)
        own = (structs.replace(choice.fonts[role], features=figures),) if role in choice.fonts else ()
        # The designer's other fonts come last, in case only they have some character.
        first = variant.get("fonts", {}).get(role, ())
        rest = [entry for layer in (script, adapted, named, common) for entry in layer.get("fonts", {}).get(role, ())]
        return *map(_family, first), *own, *map(_family, rest), *fallback, *choice.fonts.values()

    return Look(
        palette={
            role: hex_rgb(colour) for role, colour in {"paper": "#ffffff", **named["colours"], **choice.colours}.items()
        },
        fonts={role: families(role) for role in FONT_ROLES},
        styles={name: read_style("", own, source) for name, own in properties.items()},
        smallest=float(variant.get("smallest", 7)),
        italics=variant.get("italics") != "no",
        justified=variant.get("justified") != "no",
        line_art=variant.get("line-art") == "yes",
    )
