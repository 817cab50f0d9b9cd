"""A Drawing is checked by writing it out as the plainest SVG, and having resvg render both that and the original."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from gbts_print.assets.pictures import read_picture
from gbts_print.assets.svg import read_svg
from gbts_print.document.art import Drawing, Shape
from gbts_print.problems import Refusal, Source
from tests.assets.plain_svg import drawn, pixels, written

SOURCE = Source("theme.yaml", 7, 12)
SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
BOX = '<rect x="10" y="20" width="50" height="30"'
STAR = "M50 5 78 90 5 37H95L22 90z"


def svg(body, root='viewBox="0 0 100 100"'):
    return f"<svg {SPACES} {root}>{body}</svg>"


def wrong_pixels(drawing, original):
    ours = drawn(drawing)
    theirs = pixels(original)
    assert ours.size == theirs.size
    return sum(ImageChops.difference(ours, theirs).convert("L").histogram()[90:])


def shapes(node):
    return [node] if isinstance(node, Shape) else [shape for child in node.children for shape in shapes(child)]


ILLUSTRATOR = f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY st1 "fill:#C03;">
]>
<svg {SPACES} xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 100 100" style="enable-background:new 0 0 100 100;">
<style type="text/css">.st0{{fill:none;stroke:#036;stroke-width:4;stroke-miterlimit:10;}}</style>
<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef xlink:href="#pgf"/></foreignObject>
<g i:extraneous="self">{BOX} class="st0"/><circle r="30" style="&st1;"/></g></switch>
<i:pgf id="pgf">eJzs</i:pgf></svg>"""

VECTOR = {
    "illustrator": ILLUSTRATOR,
    "inkscape": svg(
        '<s:namedview/><metadata><s:a/></metadata><defs><linearGradient id="unused"/></defs>'
        f'<g s:label="L">{BOX} style="opacity:1;fill:#f80;fill-opacity:1;stroke:#000;stroke-width:8.5;'
        'stroke-dasharray:none;paint-order:markers stroke fill"/></g><g style="display:none"><text>a</text></g>',
        'xmlns:s="http://sodipodi" width="210mm" height="210mm" viewBox="5 5 70 70"',
    ),
    "figma": svg(
        f'<g clip-path="url(#a)"><path fill-rule="evenodd" clip-rule="evenodd" d="{STAR}" fill="#D9D"/>{BOX}/></g>'
        '<defs><clipPath id="a"><rect width="60" height="90" fill="white" transform="translate(9)"/></clipPath></defs>',
        'width="100" height="100" fill="none"',
    ),
    "units": svg(
        '<rect x="10%" width="1cm" height="0.5in"/><circle cx="50%" cy="30pt" r="9%"/>', 'width="1in" height="1in"'
    ),
    "stretched": svg(f"{BOX}/>", 'width="200" height="100" viewBox="0 0 100 100" preserveAspectRatio="none"'),
    "curves": svg(
        '<path d="m5 50c0-40 30-40 30 0s30 40 30 0q10-60 20 0t10 0T50 95l-9-9-9 9v-9h-9S5 90 5 70zl9 30 9-9"/>'
    ),
    "numbers": svg('<path d="M1e1,1E+1 90.5.5e2-.1+90Z m50 50 20 0 0 20"/>'),
    **{
        f"arc-{flags}": svg(f'<path d="M40 40a30 15 25 {flags}20 15A1 1 0 {flags}80 80a0 5 0 00-9 9"/>')
        for flags in ("00", "01", "10", "11")
    },
    "shapes": svg(
        f'{BOX} rx="40"/><ellipse cx="70" cy="70" rx="20" ry="9" fill="teal"/><polygon points="0,99 20,60 40,99"/>'
        '<g stroke="rgb(200, 0, 0)" stroke-width="5" stroke-linecap="round" stroke-linejoin="bevel" fill="none">'
        '<line x2="90" y2="9" stroke-dasharray="4,9 2"/><polyline points="70 20 90 30 70 40"/></g>'
    ),
    "transforms": svg(
        f'<g transform="rotate(20 50 50),skewX(10) scale(.9 1.2)">{BOX} transform="matrix(1 0 .2 1 3 4)skewY(9)"/></g>'
    ),
    "use": svg(
        '<defs><circle id="a" r="9"/><symbol id="b" viewBox="0 0 10 20"><circle cx="5" cy="9" r="8"/></symbol></defs>'
        '<use href="#a" x="20" y="9" transform="scale(2)" fill="red"/><use xlink:href="#a" y="50" fill="blue"/>'
        '<use href="#b" x="40" y="40" width="50" height="50"/>'
        '<svg y="70" width="30" height="20" viewBox="0 0 9 9" preserveAspectRatio="xMinYMax slice">'
        '<use href="#a"/></svg>'
    ),
    "clips": svg(
        '<clipPath id="c" transform="translate(5)"><path d="M0 0H60V60H0z"/><path d="M30 30V90H90V30z"/></clipPath>'
        '<clipPath id="d"><use href="#e" x="9"/></clipPath><clipPath id="none"/><defs><circle id="e" r="70"/></defs>'
        f'<path d="{STAR}" clip-path="url(#c)" transform="rotate(9)"/>{BOX} fill="red" clip-path="url(\'#d\')"/>'
        '<circle r="99" clip-path="url(#none)"/>'
    ),
    "cascade": svg(
        "<style>/* a */ #x{fill:red} .b,.c{fill:blue} .a{fill:lime} rect{fill:gold}</style>"
        f'{BOX} id="x" class="a"/><rect class="a b" y="60" width="20" height="20" fill="red"/>'
        '<g color="navy" visibility="hidden"><circle r="50"/>'
        '<circle r="9" visibility="visible" fill="currentColor"/></g>'
        '<circle cx="80" cy="80" r="9" class="c" style="fill:#0ff"/><circle r="99" opacity="0"/>'
    ),
}


@pytest.mark.parametrize("name", VECTOR)
def test_a_drawing_looks_like_its_file(name):
    drawing = read_picture(VECTOR[name].encode(), SOURCE, "art.svg")
    assert shapes(drawing.root)
    assert wrong_pixels(drawing, VECTOR[name]) <= 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encodings(encoding):
    drawing = read_picture(svg(f"{BOX}/>", 'viewBox="0 0 80 60"').encode(encoding), SOURCE, "art.png")
    assert (drawing.width, drawing.height, len(shapes(drawing.root))) == (80, 60, 1)


def test_a_picture_ends_at_its_edges():
    [clip] = read_svg(svg(f"{BOX}/>", 'viewBox="5 5 30 20" overflow="visible"').encode(), SOURCE).root.clip
    assert (clip.start, *clip.segments) == ((0, 0), (30, 0), (30, 20), (0, 20))


@pytest.mark.parametrize(
    ("typed", "paint"),
    [
        ("currentColor", "current"),
        ("var(--accent)", "accent"),
        ("color-mix(in srgb, var(--accent) 30%, var(--paper))", "accent 30% paper"),
        ("#DDD", "#dddddd"),
    ],
)
def test_paints_of_a_look(typed, paint):
    [shape] = shapes(read_svg(svg(f'{BOX} fill="{typed}" stroke="{typed}"/>').encode(), SOURCE).root)
    assert (shape.fill, shape.stroke) == (paint, paint)


def test_a_shape_used_twice_is_shared():
    body = f'<defs>{BOX} id="a"/></defs><use href="#a"/><use href="#a" x="5"/>'
    first, second = shapes(read_svg(svg(body).encode(), SOURCE).root)
    assert first is second


@pytest.mark.parametrize(
    "body",
    [
        f'<pattern id="p"/>{BOX} fill="url(#p)"/>',
        f'{BOX} fill="#00000080"/>',
        f'{BOX} fill="rgba(0,0,0,.5)"/>',
        f'<g style="opacity:.5">{BOX}/></g>',
        f'<g fill-opacity="50%">{BOX}/></g>',
        f'<filter id="f"/>{BOX} filter="url(#f)"/>',
        f'<mask id="m"/>{BOX} mask="url(#m)"/>',
        f'{BOX} style="mix-blend-mode:multiply"/>',
        f'{BOX} marker-end="url(#m)"/>',
        f'{BOX} stroke="red" stroke-dasharray="3" stroke-dashoffset="2"/>',
        '<path d="M0 0 90 12 0 24" stroke="red" stroke-miterlimit="10"/>',
        f'<clipPath id="c"><path clip-rule="evenodd" d="{STAR}"/></clipPath>{BOX} clip-path="url(#c)"/>',
        f'<clipPath id="c" clip-rule="evenodd"><path d="{STAR}"/></clipPath>{BOX} clip-path="url(#c)"/>',
        '<path d="M0 0 9 9 9"/>',
        '<path d="M0 0 1e999 9"/>',
        "<text>Hello</text>",
    ],
)
def test_what_a_drawing_cannot_hold_is_never_guessed_at(body):
    assert read_picture(svg(body).encode(), SOURCE, "art.svg").scalable
    with pytest.raises(Refusal, match="cannot use") as refused:
        read_svg(svg(body).encode(), SOURCE)
    assert refused.value.problems[0].source == SOURCE


def test_clips_count_towards_what_a_drawing_may_hold():
    clip = f'<clipPath id="c">{f"{BOX}/>" * 10}</clipPath>'
    body = clip + '<g clip-path="url(#c)">' * 9 + f"{BOX}/>" + "</g>" * 9
    with pytest.raises(Refusal, match="200,000 lines and curves"):
        read_svg(svg(body).encode(), SOURCE)


DOUBLINGS = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(25))
REFUSED = {
    "cut": (svg("<g>"), "mismatched tag: line 1"),
    "html": ("<html><svg/></html>", "does not start with <svg>"),
    "no-size": (svg("", 'width="100%"'), "how large"),
    "file-entity": ('<!DOCTYPE svg [<!ENTITY a SYSTEM "secret.txt">]>' + svg("<text>&a;</text>"), "entity"),
    "nested-entity": ('<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "entity"),
    "long-entity": (f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9999}">]>' + svg("&a;" * 9999), "entity"),
    "loop": (svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
    "deep": (svg("<g>" * 5000 + "</g>" * 5000), "64 deep"),
    "doublings": (svg(f'{BOX} id="g0"/>{DOUBLINGS}'), "100,000 shapes"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals(name):
    text, cause = REFUSED[name]
    with pytest.raises(Refusal, match=f'"art.svg" .*{cause}') as refused:
        read_picture(text.encode(), SOURCE, "art.svg")
    assert refused.value.problems[0].source == SOURCE


SLIPS = ["", "0", "-", "1e308", "1e-320", "%", "#", "none", ")", "a", "<", " ", "var(--x)"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from(list(VECTOR.values())), st.integers(90, 900), st.integers(0, 4), st.sampled_from(SLIPS))
def test_a_slip_gives_a_picture_or_a_refusal(text, at, cut, slip):
    at %= len(text)
    try:
        art = read_picture((text[:at] + slip + text[at + cut :]).encode(), SOURCE, "art.svg")
    except Refusal as refused:
        assert refused.problems[0].source == SOURCE
    else:
        assert min(art.width, art.height) > 0
        assert not isinstance(art, Drawing) or "inf" not in written(art.root, count())
