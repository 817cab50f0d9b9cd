"""Each kind of picture file, as its own program writes it."""

import gzip
import struct
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from gbts_print.assets.bitmaps import render
from gbts_print.assets.decoding import decode
from gbts_print.assets.pictures import read_picture
from gbts_print.problems import Problems, Refusal, Source

SOURCE = Source("theme.yaml", 7, 12)
GREEN = (40, 200, 90)
PLATE = Image.new("RGB", (128, 64), GREEN)
PLATE.paste("black", (0, 0, 32, 32))
HEIC = Path(__file__).with_name("turned.heic").read_bytes()
"""The plate, to be turned a quarter clockwise. pi-heif cannot write one."""


def saved(image, kind, **options):
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def shown(data, problems=None):
    bitmap = read_picture(data, SOURCE, "art", problems)
    scale = 128 / max(bitmap.width, bitmap.height)
    return Image.open(BytesIO(render(bitmap, round(bitmap.width * scale), round(bitmap.height * scale)))).convert(
        "RGBA"
    )


def near(colour, alpha=255):
    return pytest.approx((*colour, alpha), abs=6)


def psd(image, layers=0, bits=8, **resources):
    """`layers` is negative where the fourth channel is transparency."""
    header = struct.pack(">4sH6xHLLHHL", b"8BPS", 1, len(image.getbands()), image.height, image.width, bits, 3, 0)
    blocks = b"".join(
        b"8BIM" + struct.pack(">HHL", int(key[1:]), 0, len(data)) + data for key, data in resources.items()
    )
    middle = struct.pack(">L", len(blocks)) + blocks + struct.pack(">LLh", 6, 2, layers)
    return header + middle + b"\0\0" + b"".join(band.tobytes() for band in image.split())


def pdf(content=b"", pages=1, encryption=None, **keys):
    document, out = pikepdf.new(), BytesIO()
    for _ in range(pages):
        page = document.add_blank_page(page_size=(144, 72))
        page.Contents = document.make_stream(content)
        for key, value in keys.items():
            page[f"/{key}"] = value
    document.save(out, encryption=encryption)
    return out.getvalue()


PDF_PLATE = b".157 .784 .353 rg 0 0 144 72 re f 0 g 0 36 36 36 re f"
TURNED = Image.Exif()
TURNED[0x0112] = 6
PLATES = {
    "avif": saved(PLATE, "AVIF"),
    "bmp": saved(PLATE, "BMP"),
    "gif": saved(PLATE, "GIF", save_all=True, append_images=[PLATE.rotate(180)]),
    "tiff": saved(PLATE, "TIFF"),
    "tiff-lzw": saved(PLATE, "TIFF", compression="tiff_lzw"),
    "tiff-jpeg": saved(PLATE.convert("YCbCr"), "TIFF", compression="jpeg", quality=95),
    "tiff-cmyk": saved(PLATE.convert("CMYK"), "TIFF"),
    "tiff-lab": saved(PLATE.convert("LAB"), "TIFF"),
    "psd": psd(PLATE),
    "psd-with-a-selection": psd(Image.merge("RGBA", (*PLATE.split(), Image.new("L", PLATE.size))), layers=1),
    "pdf": pdf(PDF_PLATE),
}
TURNED_PLATES = {
    "heic": HEIC,
    "avif": saved(PLATE, "AVIF", exif=TURNED),
    "tiff": saved(PLATE, "TIFF", exif=TURNED),
    "pdf": pdf(PDF_PLATE, Rotate=90),
}


@pytest.mark.parametrize("name", PLATES)
def test_a_plate_in_each_format(name):
    image = shown(PLATES[name])
    assert (image.size, image.getpixel((9, 9)), image.getpixel((127, 63))) == ((128, 64), near((0, 0, 0)), near(GREEN))


@pytest.mark.parametrize("name", TURNED_PLATES)
def test_a_picture_is_turned_once(name):
    image = shown(TURNED_PLATES[name])
    assert (image.size, image.getpixel((55, 9)), image.getpixel((9, 9))) == ((64, 128), near((0, 0, 0)), near(GREEN))


@pytest.mark.parametrize(("mode", "level"), [("I;16", 0x8080), ("I;16B", 0x8080), ("F", 0.5)])
def test_a_deep_grey_scan(mode, level):
    assert shown(saved(Image.new(mode, (8, 8), level), "TIFF")).getpixel((0, 0)) == near((128, 128, 128))


def test_photoshops_white_is_taken_out_of_see_through_pixels():
    assert shown(psd(Image.new("RGBA", (8, 8), (255, 127, 127, 128)), -1)).getpixel((0, 0)) == near((255, 0, 0), 128)


def test_a_pdf_is_cut_to_its_trim_and_is_see_through_where_it_is_empty():
    image = shown(pdf(b"1 0 0 rg 0 0 72 72 re f", TrimBox=[36, 0, 108, 72]))
    assert (image.size, image.getpixel((60, 0)), image.getpixel((68, 0))[3]) == ((128, 128), near((255, 0, 0)), 0)


def test_a_pdf_warns_of_its_other_pages_and_of_a_font_that_it_lacks():
    font = pikepdf.Dictionary(Type=pikepdf.Name.Font, Subtype=pikepdf.Name.TrueType, BaseFont=pikepdf.Name.Papyrus)
    problems = Problems()
    read_picture(pdf(b"BT /F 9 Tf (a) Tj ET", 2, Resources={"/Font": {"/F": font}}), SOURCE, "art", problems)
    pages, lacking = (problem.message for problem in problems)
    assert ("has 2 pages" in pages, '"Papyrus"' in lacking) == (True, True)


def svg(attributes):
    return f'<svg {attributes}><circle r="9"/></svg>'.encode()


@pytest.mark.parametrize(
    ("data", "millimetres"),
    [
        *((saved(PLATE, kind, dpi=(254, 254)), 12.8) for kind in ("JPEG", "PNG", "TIFF", "BMP")),
        *((saved(PLATE, kind), 0) for kind in ("JPEG", "PNG", "TIFF", "GIF", "WEBP")),
        (saved(PLATE, "JPEG", exif=TURNED), 0),
        (saved(PLATE, "JPEG", exif=TURNED, dpi=(254, 254)), 6.4),
        (psd(PLATE, r1005=struct.pack(">L12x", 254 << 16)), 12.8),
        (PLATES["pdf"], 50.8),
        (svg('width="96" height="9"'), 25.4),
        (gzip.compress(svg('width="4cm" viewBox="0 0 9 9"')), 40),
        (svg('width="4cm" height="2cm" viewBox="0 0 9 9" opacity=".5"'), 20),
        (svg('width="100%" viewBox="0 0 9 9"'), 0),
    ],
    ids=lambda value: value if isinstance(value, float | int) else "",
)
def test_natural_width(data, millimetres):
    assert read_picture(data, SOURCE, "art").natural_width == pytest.approx(millimetres, abs=0.01)


REFUSED = {
    "deep-psd": (psd(PLATE, bits=16), "8 bits"),
    "layers-only": (psd(PLATE, r1057=b"\0\0\0\1\0\0"), "no finished picture"),
    "huge-bmp": (PLATES["bmp"][:18] + struct.pack("<ll", 9000, 9000) + PLATES["bmp"][26:], "65 million"),
    "huge-gif": (PLATES["gif"][:6] + struct.pack("<HH", 9000, 9000) + PLATES["gif"][10:], "65 million"),
    "locked-pdf": (pdf(encryption=pikepdf.Encryption(user="a", owner="b")), "password"),
    "cut-pdf": (PLATES["pdf"][:99], "damaged"),
    "huge-svgz": (gzip.compress(b"<svg>" + b" " * 20_000_000, 1), "over 20 MB"),
    "video": (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "is not a JPEG"),
    "cut-heic": (HEIC[:-40], "cut short"),
    **{f"cut-{kind}": (PLATES[kind][:-60], "cut short") for kind in ("avif", "bmp", "tiff", "psd")},
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals(name):
    data, cause = REFUSED[name]
    with pytest.raises(Refusal, match=f'"art" .*{cause}') as refused:
        shown(data)
    assert refused.value.problems[0].source == SOURCE


FILES = [HEIC, *(data for name, data in PLATES.items() if name != "pdf")]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.integers(0, len(FILES) - 1), st.integers(0, 400), st.binary(min_size=1, max_size=3))
def test_damage_gives_a_picture_or_a_refusal(which, at, damage):
    try:
        assert max(shown(FILES[which][:at] + damage + FILES[which][at + len(damage) :]).size) == 128
    except Refusal as refused:
        assert refused.problems[0].source == SOURCE


def test_resizing_in_strips_leaves_no_seams():
    noise = Image.effect_mandelbrot((1400, 1100), (-1, -0.5, 0, 0.5), 40).convert("LA")
    noise.putalpha(254)
    ours = Image.open(BytesIO(render(read_picture(saved(noise, "TIFF"), SOURCE, "art"), 901, 707)))
    whole = noise.resize(ours.size, Image.Resampling.HAMMING)
    assert ImageChops.difference(ours, whole).getextrema()[0][1] <= 1


def test_a_large_photograph_is_the_same_when_its_light_and_colour_are_decoded_apart():
    data = saved(PLATE.rotate(9, fillcolor="red").resize((3001, 2001)), "JPEG")
    ours = decode(data, read_picture(data, SOURCE, "art").file, (1600, 1067))
    whole = Image.open(BytesIO(data)).resize(ours.size, Image.Resampling.HAMMING)
    assert max(ImageStat.Stat(ImageChops.difference(ours, whole)).rms) < 1.5
