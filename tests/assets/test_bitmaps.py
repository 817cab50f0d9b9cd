import random
import struct
import zlib
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps, JpegImagePlugin

from gbts_print.assets.bitmaps import render
from gbts_print.assets.pictures import read_picture
from gbts_print.problems import Refusal, Source

SOURCE = Source("theme.yaml", 7, 12)
PHOTO = Image.frombytes("RGB", (12, 8), random.Random(1).randbytes(288)).resize((120, 80))


def saved(image, kind, **options):
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def rendered(data, size=None, **options):
    bitmap = read_picture(data, SOURCE, "art/goose.jpg")
    return Image.open(BytesIO(render(bitmap, *size or (bitmap.width, bitmap.height), **options)))


def colour(image, place=(0, 0)):
    return pytest.approx(image.convert("RGBA").getpixel(place), abs=4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(10))
def test_upright_and_without_metadata(kind, orientation):
    image, exif = Image.new("RGB", (64, 32), "white"), Image.Exif()
    image.paste("black", (0, 0, 16, 16))
    exif[0x0112], exif[0x010E] = orientation, "secret"
    data = saved(image, kind, exif=exif, comment="secret")
    expected, result = ImageOps.exif_transpose(Image.open(BytesIO(data))), rendered(data)
    assert result.size == expected.size
    for corner in [(4, 4), (-4, 4), (4, -4), (-4, -4)]:
        assert expected.convert("RGBA").getpixel(corner) == colour(result, corner)
    assert b"secret" not in render(read_picture(data, SOURCE, "a"), 8, 8)


def palette():
    image = Image.new("P", (8, 8))
    image.putpalette([255, 0, 0])
    return image


@pytest.mark.parametrize(
    ("image", "kind", "options", "mode", "expected"),
    [
        (Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG", {}, "RGB", (255, 0, 0, 255)),
        (Image.new("I;16", (8, 8), 0x8080), "PNG", {}, "L", (128, 128, 128, 255)),
        (Image.new("I;16", (8, 8), 300), "PNG", {"transparency": 300}, "LA", (1, 1, 1, 0)),
        (Image.new("1", (8, 8), 1), "PNG", {}, "L", (255, 255, 255, 255)),
        (palette(), "PNG", {"transparency": b"\x80"}, "RGBA", (255, 0, 0, 128)),
        (Image.new("RGB", (8, 8)), "PNG", {"transparency": (0, 0, 0)}, "RGBA", (0, 0, 0, 0)),
        (Image.new("RGBA", (8, 8), (0, 0, 255, 255)), "PNG", {}, "RGB", (0, 0, 255, 255)),
        (Image.new("RGBA", (8, 8), (0, 0, 255, 99)), "WEBP", {"lossless": True}, "RGBA", (0, 0, 255, 99)),
        (Image.new("RGB", (8, 8), "red"), "PNG", {"icc_profile": b"damaged"}, "RGB", (255, 0, 0, 255)),
    ],
)
def test_colours(image, kind, options, mode, expected):
    result = rendered(saved(image, kind, **options))
    assert (result.mode, expected) == (mode, colour(result))


def test_a_colour_profile_is_applied_and_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_is_blue = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    result = rendered(saved(Image.new("RGBA", (8, 8), (255, 0, 0, 200)), "PNG", icc_profile=red_is_blue))
    assert colour(result) == (0, 0, 255, 200)
    assert not result.info


def test_photos_become_jpegs_and_line_art_stays_sharp():
    art = Image.new("RGB", (120, 80), "white")
    art.paste("navy", (10, 10, 50, 13))
    results = [rendered(saved(image, "PNG"), (60, 40)) for image in (PHOTO, PHOTO.convert("L"), art)]
    assert [(image.format, image.size) for image in results] == [(kind, (60, 40)) for kind in ("JPEG", "JPEG", "PNG")]


def test_hidden_colours_do_not_bleed_into_edges():
    image = Image.new("RGBA", (64, 64), (0, 255, 0, 0))
    image.paste((255, 0, 0, 255), (0, 0, 30, 64))
    assert rendered(saved(image, "PNG"), (8, 8)).getpixel((3, 3))[:3] == (255, 0, 0)


def test_pale_is_light_grey():
    photo = rendered(saved(PHOTO, "JPEG"), pale=True)
    assert (photo.mode, photo.getextrema()[0] > 130) == ("L", True)
    assert rendered(saved(Image.new("RGBA", (8, 8), (0, 0, 0, 99)), "PNG"), pale=True).getpixel((0, 0)) == (140, 99)


def test_small_sizes_share_one_decoding_and_do_not_depend_on_their_order(monkeypatch):
    data, drafts = saved(PHOTO.resize((1500, 1000)), "JPEG"), []
    draft = JpegImagePlugin.JpegImageFile.draft
    monkeypatch.setattr(JpegImagePlugin.JpegImageFile, "draft", lambda *args: drafts.append(draft(*args)))
    first, second = (read_picture(data, SOURCE, "a.jpg") for _ in range(2))
    sizes = [(90, 60), (331, 220), (150, 100)]
    forwards = [render(first, *size) for size in sizes]
    assert len(drafts) == 1
    assert forwards == [render(second, *size) for size in sizes[::-1]][::-1]


def png_of_size(width, height):
    data = saved(PHOTO, "PNG")
    header = b"IHDR" + struct.pack(">LL", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">L", zlib.crc32(header)) + data[33:]


WEBP = saved(PHOTO, "WEBP")
REFUSED = {
    "huge-webp": (WEBP[:26] + struct.pack("<HH", 16_000, 16_000) + WEBP[30:], "65 million"),
    "empty": (b"", "is empty"),
    "eps": (saved(PHOTO, "EPS"), "not a JPEG, PNG, SVG"),
    "signature": (b"\x89PNG\r\n", "damaged"),
    "huge": (png_of_size(60_000, 60_000), "60000 × 60000 pixels, and the most is 65 million"),
    **{kind: (saved(PHOTO, kind)[:900], "cut short") for kind in ("JPEG", "PNG", "WEBP")},
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals(name):
    data, cause = REFUSED[name]
    with pytest.raises(Refusal, match=f'"art/goose.jpg" .*{cause}') as refused:
        rendered(data)
    assert refused.value.problems[0].source == SOURCE


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(["JPEG", "PNG", "WEBP"]), st.integers(0, 300), st.binary(min_size=1, max_size=3))
def test_damage_gives_a_picture_or_a_refusal(kind, at, damage):
    exif = Image.Exif()
    exif[0x0112] = 6
    data = saved(PHOTO, kind, exif=exif)
    try:
        assert rendered(data[:at] + damage + data[at + len(damage) :], (9, 9)).size == (9, 9)
    except Refusal as refused:
        assert refused.problems[0].source == SOURCE
