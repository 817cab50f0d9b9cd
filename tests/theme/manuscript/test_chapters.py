import docx
import pytest

from gbts_print.assets.cache import AssetCache
from gbts_print.problems import Problems
from gbts_print.theme.files import ThemeFiles
from gbts_print.theme.load import load_theme
from tests.games import theme, write
from tests.theme.manuscript.sketch import sketch
from tests.theme.manuscript.test_word import png, saved


def load(folder, sections, files=None, language=None, **keys):
    problems = Problems()
    loaded = load_theme(write(folder, theme(sections=sections, **keys), files), problems, language=language)
    chapters = loaded and [(each.id, each.title, sketch(each.text.blocks)) for each in loaded.chapters]
    return chapters, list(problems)


def test_each_top_heading_starts_a_chapter(tmp_path):
    text = "Dark.\n\n## The *Night's* End\n\na\n\n### Wells\n\nb\n\n## Setup\n\nc\n\n## Setup"
    assert load(tmp_path, [{"file": "02-old-lore.md"}], {"02-old-lore.md": text}) == (
        [
            ("old-lore", "Old lore", "Dark."),
            ("the-nights-end", "The Night's End", "a¶h1‹Wells›¶b"),
            ("setup-2", "Setup", "c"),
            ("setup-3", "Setup", ""),
        ],
        [],
    )


def test_a_title_is_not_printed_twice(tmp_path):
    sections = [{"id": "eve", "title": "The Night", "text": "# The night\n\na\n\n## Wells"}]
    assert load(tmp_path, sections)[0] == [("eve", "The Night", "a¶h1‹Wells›")]


def test_a_replacement_takes_the_built_in_id(tmp_path):
    chapters, _ = load(tmp_path, [{"replaces": "setup", "text": "# Before\n\na\n\n# After\n\nb"}])
    assert [name for name, *_ in chapters] == ["setup", "after"]


def test_words_title_style(tmp_path):
    document = docx.Document()
    document.add_heading("River Lore", 0)
    document.add_paragraph("Dark.")
    document.add_heading("Wells", 1)
    files = {"a.docx": saved(document)}
    assert load(tmp_path, [{"file": "a.docx"}], files)[0] == [
        ("river-lore", "River Lore", "Dark."),
        ("wells", "Wells", ""),
    ]
    assert load(tmp_path, [{"title": "X", "file": "a.docx"}], files)[0] == [
        ("x", "X", "h1‹River Lore›¶Dark.¶h1‹Wells›")
    ]


def test_a_translation_keeps_the_ids(tmp_path):
    sections = [{"title": "Night", "text": "a"}, {"file": "en.md"}]
    translations = {"de": {"sections": [{"title": "Nacht", "text": "b"}, {"file": "de.md"}]}}
    files = {"en.md": "# Wells\n\nc\n\n# Tolls", "de.md": "# Brunnen\n\nd\n\n# Zölle"}
    chapters, _ = load(tmp_path, sections, files, "de", translations=translations)
    assert chapters == [("night", "Nacht", "b"), ("wells", "Brunnen", "d"), ("tolls", "Zölle", "")]


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ([{"id": "setup", "title": "A", "text": "a"}], "replaces: setup"),
        ([{"id": "a", "title": "A", "text": "a"}, {"id": "A", "title": "B", "text": "b"}], "used twice"),
        ([{"text": "a"}], '"title" is missing'),
    ],
)
def test_mistakes(tmp_path, sections, cause):
    _, [problem] = load(tmp_path, sections)
    assert problem.severity == "error"
    assert cause in str(problem)


@pytest.mark.parametrize(
    "typed", ["![a](../art/my%20map.png)", "![a](/art/my%20map.png?raw=true)", "![[My Map.png|a]]"]
)
def test_a_picture_is_found_as_its_editor_finds_it(tmp_path, typed):
    files = {"text/a.md": typed, "art/my map.png": png().getvalue()}
    assert load(tmp_path, [{"title": "A", "file": "text/a.md"}], files) == ([("a", "A", "column‹a›")], [])


def test_a_rebuild_reads_again_only_what_changed(tmp_path):
    cache, sections = AssetCache(), [{"title": name, "file": f"{name}.md"} for name in "abc"]
    files = {"a.md": "A :crow: calls", "b.md": "![](b.png)", "c.md": "Dark", "b.png": png().getvalue()}

    def rebuilt(changes):
        problems, path = Problems(), write(tmp_path, theme(sections=sections), files | changes)
        return [each.text for each in load_theme(path, problems, files=ThemeFiles(tmp_path, cache)).chapters], [
            *problems
        ]

    (before, warnings), (after, again) = rebuilt({}), rebuilt({"b.png": png((30, 30)).getvalue(), "c.md": "Light"})
    assert after[0] is before[0]
    assert (after[1].blocks[0].art.width, str(after[2])) == (30, "Light")
    assert again == warnings != []
