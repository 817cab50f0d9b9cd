"""An SVG looks as it does in Chromium, or its designer is told."""

from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import sync_playwright

from gbts_print.assets.bitmaps import render
from gbts_print.assets.pictures import read_picture
from gbts_print.document.art import Drawing
from gbts_print.problems import Problems, Refusal, Source
from tests.assets.plain_svg import drawn
from tests.assets.svg_samples import BEYOND_US, BOX, LIKE_A_BROWSER, WARNED_OF

SOURCE = Source("theme.yaml", 7, 12)
SIDE = 200


def svg(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} width="{SIDE}" height="{SIDE}" viewBox="0 0 100 100">{body}</svg>'.encode()


def on_white(art):
    if isinstance(art, Drawing):
        return drawn(art)
    image = Image.open(BytesIO(render(art, SIDE, SIDE))).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


@pytest.fixture(scope="module")
def in_chromium(need):
    chromium = need("chromium")
    addresses = (f"data:image/svg+xml;base64,{b64encode(svg(body)).decode()}" for body in LIKE_A_BROWSER.values())
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        page = browser.new_page(viewport={"width": SIDE, "height": SIDE}, locale="en")
        page.set_content(
            "<body style='margin:0'>" + "".join(f"<img style='display:block' src='{a}'>" for a in addresses)
        )
        column = Image.open(BytesIO(page.screenshot(full_page=True))).convert("RGB")
    return {name: column.crop((0, n * SIDE, SIDE, (n + 1) * SIDE)) for n, name in enumerate(LIKE_A_BROWSER)}


@pytest.mark.parametrize("name", LIKE_A_BROWSER)
def test_it_looks_as_in_chromium(name, in_chromium):
    problems = Problems()
    ours = on_white(read_picture(svg(LIKE_A_BROWSER[name]), SOURCE, "art.svg", problems))
    bands = ImageChops.difference(ours.reduce(4), in_chromium[name].reduce(4)).split()
    assert max(sum(band.histogram()[12:]) for band in bands) <= 12
    assert not list(problems)


@pytest.mark.parametrize("name", BEYOND_US)
def test_what_we_cannot_draw_is_refused_by_name(name):
    body, cause = BEYOND_US[name]
    with pytest.raises(Refusal, match=f'"art.svg" .*{cause}') as refused:
        read_picture(svg(body), SOURCE, "art.svg")
    assert refused.value.problems[0].source == SOURCE


@pytest.mark.parametrize("name", WARNED_OF)
def test_what_is_black_or_blank_by_mistake_gets_a_warning(name):
    (body, cause), problems = WARNED_OF[name], Problems()
    read_picture(svg(body), SOURCE, "art.svg", problems)
    assert [(problem.severity, problem.source, cause in problem.message) for problem in problems] == [
        ("warning", SOURCE, True)
    ]


@pytest.mark.parametrize("fill", ["hsl(139deg 67% 47%)", "color(display-p3 .3776 .7729 .4078)", "var(--a, #28c85a)"])
def test_a_solid_colour_stays_vector_art(fill):
    art = read_picture(svg(f'{BOX} style="fill:{fill}"/>'), SOURCE, "art.svg")
    assert drawn(art).getpixel((99, 99)) == pytest.approx((40, 200, 90), abs=3)
