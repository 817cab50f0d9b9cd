from PIL import ImageChops

from tests.games import build


def test_every_page_is_marked_and_no_word_is_hidden(tmp_path):
    plain, marked = (build(tmp_path, "rulebook", "mat", "cards", watermark=text) for text in ("", "Review <copy>"))
    for before, after in zip(plain.pdfs.values(), marked.pdfs.values(), strict=True):
        for number, text in enumerate(after.page_texts):
            assert "Review <copy>" in text
            assert text.replace("Review <copy>", "").split() == before.page_texts[number].split()
        darkest, *_ = ImageChops.difference(before.picture(1), after.picture(1)).convert("L").getextrema()[::-1]
        assert 10 < darkest < 40
