"""Geometry, measured in the finished PDFs."""

from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageOps

from tests.games import CREDIT, build, theme
from tests.pdfs import MM

SIZES = {"poker": (63.5, 88.9), "bridge": (57.15, 88.9), "tarot": (70, 120)}
# Eleven cards leave the last sheet part-filled. Each side has a mark near its top left corner.
MARKED_CARDS = f"""<document>
{{% for name in ["face", "face", "face", "face", "face", "face", "face", "face", "face", "face", "face", "back"] %}}
<page name="{{{{ name }}}}" width="{{{{ print.card_width }}}}" height="{{{{ print.card_height }}}}">
  <box fill="ink" x="10" y="10" width="{{{{ 7 if name == "face" else 9 }}}}" height="5"/>
</page>
{{% endfor %}}
<page name="foot" style="strip strip.foot">{CREDIT}</page></document>"""


def marked(tmp_path, **choices):
    return build(tmp_path, "cards", files={"templates/cards.xml.j2": MARKED_CARDS}, **choices).pdf("cards")


def marks(pdf, page, width):
    return [(x, y) for x, y, w, h in pdf.paths(page) if (round(w, 1), round(h, 1)) == (width, 5)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", SIZES)
def test_cut_marks_are_a_true_card_apart_at_every_corner(tmp_path, paper, size):
    pdf = build(tmp_path, "cards", papers=(paper,), card_size=size).pdf()
    paths = pdf.paths(0)
    upright = [(x, y, h) for x, y, w, h in paths if w == 0 and h < 5]
    level = [(x, y, w) for x, y, w, h in paths if h == 0 and w < 5]
    xs, ys = sorted({round(x, 2) for x, _, _ in upright}), sorted({round(y, 2) for _, y, _ in level})
    assert [b - a for a, b in pairwise(xs)] == pytest.approx([SIZES[size][0]] * (len(xs) - 1), abs=0.05)
    assert [b - a for a, b in pairwise(ys)] == pytest.approx([SIZES[size][1]] * (len(ys) - 1), abs=0.05)
    assert len(upright) == len(level) == len(xs) * len(ys)
    assert (len(xs) - 1) * (len(ys) - 1) == (4 if size == "tarot" else 9 if paper == "a4" else 8)
    assert any(w == pytest.approx(50, abs=0.02) and h == 0 for _, _, w, h in paths)
    assert pdf.faults() == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize("offset", [(0, 0), (1.5, -2)])
def test_every_back_lands_behind_its_face_and_the_same_way_up(tmp_path, paper, edge, offset):
    pdf = marked(tmp_path, papers=(paper,), backs=f"{edge}-edge", back_offset=offset)
    width, height = (side / MM for side in pdf.pages[0].get_size())
    about_the_upright_edge = (edge == "long") == (height > width)
    assert len(pdf.pages) == 4
    assert f"DuplexFlip{edge.title()}Edge" in str(pdf.objects.Root.ViewerPreferences.Duplex)
    for front in (0, 2):
        # Seen through the paper from the front, a back's mark is near the top right of its card.
        expected = sorted((x - 10 + 63.5 - 19, y) for x, y in marks(pdf, front, 7))
        backs = [(x - offset[0], y - offset[1]) for x, y in marks(pdf, front + 1, 9)]
        through = [(width - x - 9, y) if about_the_upright_edge else (x, height - y - 5) for x, y in backs]
        assert expected
        assert sorted((round(x), round(y), x, y) for x, y in through) == [
            (round(x), round(y), pytest.approx(x, abs=0.05), pytest.approx(y, abs=0.05))
            for x, y in sorted(expected, key=lambda at: (round(at[0]), round(at[1])))
        ]


def test_folded_backs_mirror_their_faces_about_the_middle(tmp_path):
    pdf = marked(tmp_path, backs="fold")
    width = pdf.pages[0].get_width() / MM
    for page in range(len(pdf.pages)):
        faces = [(width - (x - 10) - 63.5 + 10, y) for x, y in marks(pdf, page, 7)]
        assert [n for at in marks(pdf, page, 9) for n in at] == pytest.approx([n for at in faces for n in at], abs=0.05)


def test_duplex_comes_with_a_test_whose_cross_is_at_the_centre(tmp_path):
    test = build(tmp_path, "cards", backs="long-edge").pdf("duplex-test")
    (across,) = [path for path in test.paths(0) if round(path[2]) == 80]
    (down,) = [path for path in test.paths(0) if round(path[3]) == 80]
    zero = [x for x, _, w, h in test.paths(1) if w == 0 and round(h) == 7][1]
    assert (down[0], across[1], zero) == pytest.approx((105, 148.5, 105), abs=0.05)


def test_the_booklet_holds_the_rulebooks_pages_in_folding_order(tmp_path):
    built = build(tmp_path, "rulebook", "booklet")
    pages, sides = built.pdf("rulebook").page_texts, built.pdf("booklet").page_texts
    count = len(pages)
    assert count % 4 == 0 and len(sides) == count // 2
    for sheet in range(count // 4):
        pairs = (count - 2 * sheet, 2 * sheet + 1), (2 * sheet + 2, count - 2 * sheet - 1)
        for side, (left, right) in zip(sides[2 * sheet : 2 * sheet + 2], pairs, strict=True):
            assert "".join(side.split()) == "".join((pages[left - 1] + pages[right - 1]).split())
    (booklet,) = [file for file in built.kit.files if file.piece == "booklet"]
    assert "short edge" in booklet.advice


def test_without_duplex_the_booklet_is_its_fronts_and_then_its_backs(tmp_path):
    sides = build(tmp_path, "booklet").pdf().page_texts
    split = build(tmp_path, "booklet", duplex=False)
    assert (split.pdf("booklet-fronts").page_texts, split.pdf("booklet-backs").page_texts) == (sides[::2], sides[1::2])


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 420)), ("letter", (279.4, 431.8))])
def test_tiles_overlap_and_together_show_the_whole_large_mat(tmp_path, paper, size):
    built = build(tmp_path, "mat", data=theme(), papers=(paper,), mats=("large", "tiles"))
    (large,), tiles = [pdf for path, pdf in built.pdfs.items() if "mat-tiles" not in path], built.pdf("mat-tiles")
    assert large.sizes == [size] and large.text.count("50 mm") == 1
    with tiles.objects.open_outline() as outline:
        assert [mark.title for mark in outline.root] == ["The Long Ford"]
    assert tiles.faults() == [] and f"Tile 1 of {len(tiles.pages)}" in tiles
    dpi, strip = 50.8, 8 + 7  # two pixels to the millimetre; the label and the margin
    whole = large.picture(0, dpi).convert("L")
    taped, reached = Image.new("L", whole.size, 255), 0
    anchor = next(path for path in large.paths(0) if round(path[2], 1) == 66.5)
    for number in range(len(tiles.pages)):
        same = next(path for path in tiles.paths(number) if round(path[2], 1) == 66.5)
        left, top = anchor[0] - same[0], anchor[1] - same[1]
        tile = tiles.picture(number, dpi).convert("L")
        assert number == 0 or top + 7 < reached - 9
        reached = top + tile.height / 2 - strip
        first = 0 if number == 0 else 16
        taped.paste(
            tile.crop((0, first, tile.width, tile.height - 2 * strip)), (round(2 * left), round(2 * top) + first)
        )
    # The scenery runs off the large mat's edges, where a home printer cannot follow it.
    unlike = ImageOps.crop(ImageChops.difference(whole.reduce(8), taped.reduce(8)), 3)
    assert sum(unlike.histogram()[16:]) < 0.01 * unlike.width * unlike.height
    inked = [image.point(lambda value: 255 * (value < 128)).getbbox() for image in (whole, taped)]
    assert inked[1] == pytest.approx(inked[0], abs=2)


@pytest.mark.parametrize("voice", ["", 'italic="yes"', 'bold="yes"'])
def test_letters_that_a_tiles_edge_cuts_keep_their_shape(tmp_path, voice):
    """The look's heading font has neither an italic nor a bold, so both are imitated."""
    mat = f"""<document><pages style="mat"><box fill="ink" width="7" height="5"/>
    <p font="heading" size="120" leading="1" colour="#000000" {voice}>HELM HELM HELM HELM</p>
    {CREDIT}</pages></document>"""
    data = theme(look={"style": "sun"})
    built = build(tmp_path, "mat", data=data, files={"templates/mat.xml.j2": mat}, mats=("large", "tiles"))
    (large,), tiles = [pdf for path, pdf in built.pdfs.items() if "mat-tiles" not in path], built.pdf("mat-tiles")

    def letters(pdf):
        left, top, *_ = next(path for path in pdf.paths(0) if round(path[2], 1) == 7)
        window = [round(10 * side) for side in (left, top + 8, left + 250, top + 36)]  # the first line, down to the cut
        return pdf.picture(0, 254).convert("L").crop(window).point(lambda value: 255 * (value < 128))

    whole, tile = letters(large), letters(tiles)
    assert "HELM" in large and whole.histogram()[255] > 50_000
    assert "HELM" not in tiles.pages[0].get_textpage().get_text_range()
    assert ImageChops.difference(whole, tile).histogram()[255] < 0.06 * whole.histogram()[255]
