import re

import pytest

from tests.games import RANKS, TAROT_RANKS, build, cast, theme

ELEMENTS = {"ranks": RANKS, "suits": [{"name": "Feuer", "colour": "red"}, {"name": "Eis", "colour": "black"}]}
ELEMENTS["suits"] += [{"name": "Glut", "colour": "red"}, {"name": "Nacht", "colour": "black"}]


def text_of(folder, language, counter, **keys):
    built = build(folder, "text", data=theme(language=language, counter=counter, **keys))
    assert all("cannot be inflected" in problem.message for problem in built.problems)
    (file,) = built.kit.files
    return file.data.decode("utf-8-sig")


def missing(text, *sentences):
    return [sentence for sentence in sentences if sentence not in text]


def test_german_with_its_own_words(tmp_path):
    assert not missing(
        text_of(tmp_path, "de", {"name": "die Hoffnung"}),
        "wer zuerst die Hauptfigur ist. Links davon sitzt der Helfer, einen Platz weiter der Erzähler.",
        "Senkt die Hoffnung um 1.",
        "als Gefährte an: Legt jene Karte offen in die Gefährtenreihe.",
        "Jede Karte in der Gefährtenreihe bringt 1 Punkt",
        "Jeder Gefährte bekommt einen Satz.",
        "9 Runden bei 3 Personen, 8 bei 4, 10 bei 5 und 12 bei 6.",
        "schlägt Bube, Dame oder König.",
        "D♠",
    )


def test_german_weak_nouns_stay_in_the_nominative_or_take_their_ending(tmp_path):
    words = {"protagonist": "der Agent", "ally": "der Bote", "narrator": "der Chronist", "track": "der Gedanke"}
    words |= {"turn": {"name": "der Tag", "plural": "Tage"}, "companion": {"name": "der Matrose", "plural": "Matrosen"}}
    text = text_of(tmp_path, "de", {"name": "der Glaube"}, words=words)
    assert not missing(
        text,
        "Der Agent hat sich der eigenen Schwäche gestellt.",
        "Senkt den Glauben um 1.",
        "als Matrose an: Legt jene Karte offen in den Gedanken.",
        "Jeder Tag ist ein Stück der Reise",
        "9 Tage bei 3 Personen",
        "Je mehr Matrosen ihr gewonnen habt",
    )
    before = re.findall(r"([^\W\d]+) (?:Agent|Bote|Chronist|Matrose|Glaube|Gedanke)\b", text)
    nominative = {"der", "jeder", "ein", "als", "ist", "sind", "und", "zuletzt"}
    assert {"der", "jeder"} <= {word.lower() for word in before} <= nominative


@pytest.mark.parametrize(
    ("role", "turn", "sentences"),
    [
        ("die Sonne", "die Nacht", ["Die Sonne spielt eine Karte", "Jede Nacht ist", "9 Nächte"]),
        ("das Kind", "das Jahr", ["Das Kind spielt eine Karte", "Jedes Jahr ist", "bis das Jahr vorbei ist"]),
        (
            {"name": "Sonne", "gender": "feminine"},
            {"name": "Tage", "gender": "plural"},
            ["Die Sonne hat", "9 Tage bei"],
        ),
        ("Sonne", "Sprung", ["Die Figur „Sonne“ spielt", "Jede „Sprung“-Runde ist", "9 Sprünge"]),
    ],
)
def test_german_follows_a_given_gender_and_guesses_none(tmp_path, role, turn, sentences):
    assert not missing(text_of(tmp_path, "de", {"name": "Öl"}, words={"protagonist": role, "turn": turn}), *sentences)


@pytest.mark.parametrize(
    ("counter", "form"),
    [
        ({"name": "das Öl"}, "das Öl"),
        ({"name": "die Vorräte"}, "die Vorräte"),
        ({"name": "Vorräte", "gender": "plural"}, "die Vorräte"),
        ({"name": "Vorräte"}, "den Zähler „Vorräte“"),
        ({"name": "der Glaube", "forms": {"accusative": "den Glauben"}}, "den Glauben"),
    ],
)
def test_a_german_counter_is_always_an_object(tmp_path, counter, form):
    text = text_of(tmp_path, "de", counter)
    assert not missing(text, f"Setzt {form} auf 6 ", f"Senkt {form} um 1.", f"Ihr habt {form} über 0 gehalten.")


def test_german_companions_of_no_known_gender(tmp_path):
    assert not missing(
        text_of(tmp_path, "de", {"name": "Öl"}, words={"companion": "Aushilfe", "ally": "Kontakt"}),
        "Hat die Rolle „Kontakt“ dieselbe Farbe gespielt?",
        "als Aushilfe an: Legt jene Karte offen in die Kartenreihe.",
        "Jede „Aushilfe“-Karte bekommt einen Satz.",
        "Kann ein Opfer neue „Aushilfe“-Karten bringen?",
    )


@pytest.mark.parametrize(
    ("language", "deck", "ranks", "card"),
    [
        ("de", "tarot", TAROT_RANKS, r"spielt (Dame|König) der (Kelche|Münzen|Schwerter|Stäbe):"),
        ("de", ELEMENTS, RANKS, r"spielt (Feuer|Eis|Glut|Nacht) \d+:"),
        ("zh-Hans", "tarot", TAROT_RANKS, r"打出(圣杯|星币|宝剑|权杖)(王后|国王)："),
        ("zh-Hans", "standard", RANKS, r"A能胜过J、Q或K。"),
    ],
)
def test_cards_have_their_native_names(tmp_path, language, deck, ranks, card):
    assert re.search(card, text_of(tmp_path, language, {"name": "X"}, deck=deck, characters=cast(ranks)))


@pytest.mark.parametrize(
    ("words", "sentences"),
    [
        ({}, ["3人局9回合", "开始下一回合", "每名同伴都要有个交代", "放入同伴区"]),
        ({"turn": "天", "companion": "船员"}, ["3人局9天", "开始下一天", "每个船员都要有个交代", "放入船员区"]),
        ({"turn": "阶段"}, ["3人局9个阶段", "开始下一个阶段"]),
        ({"turn": {"name": "跳跃", "forms": {"counted": "次跳跃"}}}, ["3人局9次跳跃", "第1次跳跃"]),
    ],
)
def test_chinese_counts_with_a_measure_word(tmp_path, words, sentences):
    assert not missing(text_of(tmp_path, "zh-Hans", {"name": "信念"}, words=words), "信念减1。", *sentences)


def test_no_folded_line_leaves_a_space_in_a_chinese_sentence(tmp_path):
    text = text_of(tmp_path, "zh-Hans", {"name": "信念"}, rules={"secret_narrator": True})
    prose = [line for line in text.splitlines() if line.endswith("。")]
    assert len(prose) > 50
    assert [line for line in prose if re.search(r"[\u4e00-\u9fff，、；] [\u4e00-\u9fff，。]", line)] == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "Übersetzung und die Ornamente stammen von einem KI-Modell"),
        ("zh-Hans", "中文译文和装饰图案均由人工智能模型生成"),
    ],
)
def test_the_credits_say_that_a_model_wrote_the_translation(tmp_path, language, words):
    assert not missing(
        text_of(tmp_path, language, {"name": "X"}), words, "Guided by the Sun", "W.H. Arthur", "CC BY 4.0"
    )
