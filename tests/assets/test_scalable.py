from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from gbts_print.assets import rasterising
from gbts_print.assets.bitmaps import render
from gbts_print.assets.pictures import read_picture
from gbts_print.problems import Problems, Refusal, Source

SOURCE = Source("theme.yaml", 7, 12)


def read(body, root='viewBox="0 0 200 100"', problems=None):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return read_picture(f"<svg {spaces} {root}>{body}</svg>".encode(), SOURCE, "art.svg", problems)


def shown(bitmap, width=200, height=100):
    return Image.open(BytesIO(render(bitmap, width, height))).convert("RGBA")


def red_png():
    out = BytesIO()
    Image.new("RGB", (4, 4), "red").save(out, "PNG")
    return out.getvalue()


@pytest.mark.parametrize("root", ['viewBox="0 0 200 100" width="5cm" height="5cm"', 'width="200" height="100"'])
def test_gradients_and_opacity_at_any_size(root):
    bitmap = read(
        '<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
        '<linearGradient id="b" xlink:href="#a"/><rect width="200" height="50" fill="url(#b)"/>'
        '<rect y="50" width="100" height="50" opacity=".5"/>',
        root,
    )
    image = shown(bitmap, 801, 400)
    assert (bitmap.width / bitmap.height, image.size) == (2, (801, 400))
    assert [image.getpixel((0, 0)), image.getpixel((800, 0))] == [(255, 0, 0, 255), (0, 0, 255, 255)]
    assert [image.getpixel((0, 399))[3], image.getpixel((800, 399))[3]] == [128, 0]


@pytest.mark.parametrize("family", ["", "Comic Sans MS", "'ArialMT'", "monospace", "system-ui", "Exo 2"])
def test_text_is_drawn_whatever_font_it_names(family):
    image = shown(read(f'<text y="60" font-size="50" font-family="{family}">Hi</text>'))
    assert image.getchannel("A").getbbox()[2] > 30


def test_text_falls_back_on_the_bundled_fonts():
    """A missing character would be the same box each time."""
    images = {shown(read(f'<text y="60" font-size="50">a{mark}</text>')).tobytes() for mark in "鹅龙♠🐉"}
    assert len(images) == 4


def test_text_gets_a_warning():
    problems = Problems()
    read("<text>Hi</text>", problems=problems)
    assert [(problem.severity, problem.source) for problem in problems] == [("warning", SOURCE)]


@pytest.mark.parametrize(("style", "alpha"), [("background: red", 255), ("enable-background:new 0 0 9 9", 0)])
def test_background(style, alpha):
    bitmap = read('<circle r="9" opacity=".5"/>', f'viewBox="0 0 200 100" style="{style}"')
    assert shown(bitmap).getpixel((99, 99))[3] == alpha


def test_an_embedded_picture_is_drawn():
    href = f"data:;base64,{b64encode(red_png()).decode()}"
    image = shown(read(f'<image width="100" height="100" xlink:href="{href}"/>'))
    assert [image.getpixel((50, 50)), image.getpixel((150, 50))] == [(255, 0, 0, 255), (0, 0, 0, 0)]


@pytest.mark.parametrize(
    "body",
    [
        '<image width="9" height="9" href="{}"/>',
        '<image width="9" height="9" xlink:href="#/../{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="9" height="9" filter="url(#f)"/>',
        '<use href="{}#a"/>',
    ],
)
def test_other_files_are_never_read(body, tmp_path):
    (tmp_path / "red.png").write_bytes(red_png())
    with pytest.raises(Refusal, match=r'"art.svg" links to'):
        read(body.format(tmp_path / "red.png"))


def test_a_hidden_link_is_dropped(tmp_path):
    bitmap = read(f'<g style="display:none"><image href="{tmp_path}/sketch.png"/></g><circle r="9" opacity=".5"/>')
    assert b"sketch.png" not in bitmap.data


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<text>\U00013000</text>", r"U\+13000"),
        ("<flowRoot><flowPara>Hello</flowPara></flowRoot>", "flowed text"),
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hello</p></foreignObject>', "flowed text"),
        ('<circle r="9" fill="var(--acent)"/>', "colour"),
        ('<image href="data:image/png;base64,AAAA"/>', "a picture inside it"),
    ],
)
def test_nothing_vanishes_in_silence(body, cause):
    with pytest.raises(Refusal, match=f"art.svg.*{cause}"):
        read(body)


def test_drawing_is_stopped_when_it_takes_too_long(monkeypatch):
    monkeypatch.setattr(rasterising, "MAX_SECONDS", 0.2)
    bitmap = read(
        '<filter id="f"><feMorphology radius="100"/></filter><rect width="200" height="100" filter="url(#f)"/>'
    )
    with pytest.raises(Refusal, match=r"art.svg.*too intricate"):
        render(bitmap, 2000, 1000)
