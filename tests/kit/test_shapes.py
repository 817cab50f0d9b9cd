"""Bonds, no sacrifice, small tables and a cast by rank, in every piece and language."""

import random
import re

import pypdfium2
import pytest

from gbts_print.kit.cache import BuildCache
from gbts_print.theme.model import CHAPTERS
from tests.games import RANKS, TAROT_RANKS, build, cast, theme
from tests.wording.pages import pages

LANGUAGES = ("en", "de", "es", "fr", "zh-Hans")
NAMES = {
    "sacrifice": (
        r"sacrific|recollection|face.up (companion|moment)",
        r"opfer|erinnerung\b",
        r"sacrific|recuerdo",
        r"sacrifi|souvenir",
        r"牺牲|回忆",
    ),
    "recruit": (
        r"companion|\bjoin|goodbye|friend|adversar",
        r"gefährt|anschließ|freundschaft|gegner",
        r"compañer|se une|unirse|amistad|adversari",
        r"compagnon|rejoi|amitié|adversaire",
        r"同伴|加入|朋友|对手",
    ),
    "bond": (r"partner|\bbond\b", r"begleitung", r"acompañante", r"partenaire", r"搭档"),
    "group": (
        r"clockwise|(to|on) (the|their) left|roles left|round the table|majority",
        r"uhrzeiger|nach links|reihum|mehrheit",
        r"del reloj|(a la|su) izquierda(?! y el)|mayoría",
        r"horaire|à (sa )?gauche(?! et le)|majorité",
        r"顺时针|左手边|向左|表决",
    ),
    "others": (
        r"\bswap|each player|aloud to|the table (agrees|finds|does|can)|everyone|one of you|together you",
        r"\b(ihr (habt|seid|könnt|spielt)|euch|eure[mnrs]?|legt|mischt|deckt|würfelt)\b",
        r"ustedes|\b(jueguen|revelen|pierden|elijan|roben|pongan|tiren|anoten|barajen)\b",
        r"échangez|à chacun|la table juge",
        r"大家|你们|互换",
    ),
    "bystanders": (
        r"four or more|anyone else",
        r"ab vier|alle anderen",
        r"cuatro o más",
        r"quatre ou plus",
        r"其他玩家",
    ),
    "alone": (r"journal", r"\btagebuch", r"diario(?! de viaje)", r"journal(?! de voyage)", r"(?<!旅途)日志"),
    "two": (r"two players|\bswap", r"zu zweit", r"dos jugadores|intercambi", r"à deux\b(?! q)|échangez", r"两人|互换"),
    "secret": (r"its signs", r"anzeichen", r"indicios", r"(des|les) signes", r"只(讲|描述|有)迹象"),
    "jokers": (
        r"(?<!without the )(?<!without )joker",
        r"(?<!ohne )joker",
        r"(?<!sin )comod[ií]n",
        r"(?<!sans les )(?<!sans )joker",
        r"(?<!不含)鬼牌",
    ),
    "tarot": (r"\bomen", r"\bomen", r"presagio", r"présage", r"预兆"),
    "backgrounds": (
        r"background|keyword|modifier|tangent",
        r"hintergr|stichw|modifikator|seitenblick",
        r"trasfondo|palabra clave|tangente",
        r"historique|mot-clé|aparté",
        r"背景|关键词|修正值|插曲",
    ),
    "colours": (
        r"rank and colour|red cards",
        r"rot oder schwarz|rote karten",
        r"rango y el color",
        r"rang et la couleur",
        r"点数和颜色|红色牌",
    ),
    "rulings": ("†",) * 5,
}
"""How each language names a mechanic."""
BACKGROUNDS = {
    "stats": [{"name": "Grit", "core": True}],
    "backgrounds": [
        {
            "name": "Miller",
            "modifiers": {"Grit": 2},
            "keywords": [{"name": name, "stats": ["Grit"]} for name in ("Flour", "Rope", "Stone", "Wind")],
            "table": {"die": "d20", "rows": [f"Row {number}" for number in range(20)]},
        }
    ],
    "keyword_picks": {"other": 0},
}


def shaped(language="en", players=(3, 6), **on):
    ranks = TAROT_RANKS if on.get("tarot") else RANKS
    characters = cast(ranks) if on.get("colours", True) else [{"rank": rank, "name": f"W{rank}"} for rank in ranks]
    rules = {
        "match": "bond" if on.get("bond") else "recruit",
        "sacrifice": on.get("sacrifice", True),
        "secret_narrator": on.get("secret", False),
        "players": {"min": players[0], "max": players[1]},
    }
    counter = {"name": "Oil", "gender": "neuter" if language == "de" else "masculine"}
    data = theme(language=language, counter=counter, characters=characters, rules=rules)
    data |= {"deck": "tarot"} if on.get("tarot") else {}
    data |= (
        {"jokers": [{"name": "Gale", "text": "Blows."}, {"name": "Calm", "text": "Sits."}]} if on.get("jokers") else {}
    )
    data |= BACKGROUNDS if on.get("backgrounds") else {}
    left_out = ("rulings", "odds", "backgrounds")
    return data | ({} if on.get("rulings", True) else {"chapters": [name for name in CHAPTERS if name not in left_out]})


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mechanic_is_named_only_when_it_is_on(tmp_path, language):
    chance, cache, wrong = random.Random(language), BuildCache(), []
    for fewest, most in ((1, 1), (1, 1), (1, 2), (2, 2), (1, 3), (2, 5), (3, 3), (3, 6), (1, 6)):
        switches = ("sacrifice", "bond", "secret", "jokers", "tarot", "backgrounds", "colours", "rulings")
        on = {name: chance.random() < 0.5 for name in switches}
        kit = pages(tmp_path, shaped(language, (fewest, most), **on), cache=cache)
        on |= {"recruit": not on["bond"], "alone": fewest == 1, "two": fewest <= 2 <= most}
        on |= {"others": most > 1, "group": most > 2, "bystanders": most > 3}
        pieces = kit.words | {"text": kit.plain_text()}
        for mechanic, patterns in NAMES.items():
            name = re.compile(f".{{0,30}}(?:{patterns[LANGUAGES.index(language)]}).{{0,30}}", re.IGNORECASE)
            found = {piece: match[0] for piece, words in pieces.items() if (match := name.search(words))}
            if on[mechanic] != bool(found):
                wrong.append((mechanic, (fewest, most), found))
        assert not any(re.search(r"[{}]|\*\*|\]\(", words) for words in kit.words.values())
    assert not wrong, "\n".join(map(str, wrong))


def test_the_mat_and_the_back_cover_hold_every_rule_of_a_turn(tmp_path):
    built = build(tmp_path, "mat", "rulebook", data=shaped(players=(1, 6), backgrounds=True, jokers=True, secret=True))
    rules = (
        "move the turn marker", "face down, and still scores", "tells only its signs", "relevant keyword", "roll a d6",
        "set it aside", "whatever the modifier", "Swap each turn", "come from the deck", "an ace is 1",
    )  # fmt: skip
    book = built.pdf("rulebook").text
    for words in (built.pdf("mat").text, book[book.lower().rindex("at a glance") :]):
        assert [rule for rule in rules if rule not in " ".join(words.split())] == []


def test_the_mat_shows_the_counters_ending_cards_once(tmp_path):
    mat = pages(tmp_path, shaped())["mat"]
    assert "You have Oil at 4 or more." in mat and not re.search(r"\+\d", mat)


def test_an_ordinary_decks_jokers_are_told_apart(tmp_path):
    kit = pages(tmp_path, shaped(jokers=True))
    assert all("colourful joker is Gale, and the other is Calm" in kit[piece] for piece in ("rulebook", "reference"))


@pytest.mark.parametrize("edition", ["colour", "large-print"])
def test_the_journal_has_an_entry_for_each_turn_and_the_ending(tmp_path, edition):
    pdf = build(tmp_path, "journal", data=shaped(players=(1, 4), bond=True), editions=(edition,)).pdf()
    assert pdf.text.count("Moment shared") == 8 and "Epilogue" in pdf and pdf.faults() == []


@pytest.mark.parametrize(
    ("players", "title", "others"),
    [((1, 1), "Where the cards come from", False), ((2, 2), "The two sides of the table", False),
     ((3, 3), "The seats, clockwise", False), ((3, 6), "The seats, clockwise", True)],
)  # fmt: skip
def test_the_seating_diagram_is_of_this_games_table(tmp_path, players, title, others):
    text = pages(tmp_path, shaped(players=players)).plain_text()
    assert title in text and ("Anyone else" in text) == others and "🡔" not in text


def test_words_too_long_for_a_diagram_are_listed_instead(tmp_path):
    text = {"text/en.yaml": "diagram:\n  ally: " + "Goes before the others and says so loudly. " * 4}
    built = build(tmp_path, "rulebook", data=theme(chapters=["roles"]), files=text)
    assert built.errors == [] and "Ally · Goes before" in built.pdf()


@pytest.mark.parametrize("language", LANGUAGES)
def test_character_adversary_and_sacrifice_can_be_renamed(tmp_path, language):
    words = {term: {"name": name, "gender": "feminine", "plural": f"{name}x"} for term, name in
             (("character", "Qarta"), ("adversary", "Qmora"), ("sacrifice", "Qpena"))}  # fmt: skip
    kit = pages(tmp_path, shaped(language, backgrounds=True) | {"words": words})
    old = {"en": "adversar|sacrific", "de": "gegner|opfer", "zh-Hans": "对手|牺牲"}.get(language, "adversa|sacrifi")
    assert all(name in kit["rulebook"] for name in ("Qarta", "Qmora", "Qpena")) and kit.problems == []
    assert {piece: re.findall(f"(?i).{{0,20}}(?:{old})", words) for piece, words in kit.words.items()} == {
        piece: [] for piece in kit.words
    }


@pytest.mark.parametrize(
    ("language", "typed", "singular"),
    [
        ("en", "Twins", r"the Twins (is|has|plays|fails|gets|holds|knows|thinks|overcomes)\b"),
        ("de", "Zwillinge", r"(?<!zuerst die )Zwillinge (spielt|hat|ist|darf|kommt|meistert|geht|hält|denkt)\b"),
        ("es", "Gemelos", r"los Gemelos (juega|ha|tiene|puede|supera|escapa|fracasa)\b"),
        ("fr", "Jumeaux", r"les Jumeaux (joue|a|peut|surmonte|échoue)\b"),
    ],
)
def test_a_plural_protagonists_verbs_agree(tmp_path, language, typed, singular):
    data = shaped(language, backgrounds=True) | {"words": {"protagonist": {"name": typed, "gender": "plural"}}}
    words = "\n".join(pages(tmp_path, data).words.values())
    plural = {
        "en": "The Twins have achieved",
        "de": "Die Zwillinge haben",
        "es": "Los Gemelos han",
        "fr": "Les Jumeaux ont",
    }
    assert plural[language] in words
    assert re.findall(f"(?i).{{0,20}}{singular}", words) == []


def test_a_designers_picture_behind_the_mat_leaves_every_word_on_paper(tmp_path):
    black = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 304 222"><rect width="304" height="222"/></svg>'
    data = shaped("fr", (1, 6), backgrounds=True, secret=True) | {"look": {"style": "bare", "art": {"mat": "m.svg"}}}
    built = build(tmp_path, "mat", data=data, files={"m.svg": black})
    for page in pypdfium2.PdfDocument(built.kit.files[0].data):
        picture, text = page.render(scale=2).to_pil().convert("L"), page.get_textpage()
        assert picture.getpixel((4, 4)) < 30
        for at in range(text.count_rects()):
            left, bottom, right, top = text.get_rect(at)
            height = page.get_height()
            around = picture.crop((left * 2, (height - top) * 2 - 2, right * 2, (height - bottom) * 2 + 2))
            words = text.get_text_bounded(left, bottom, right, top)
            light = sum(around.histogram()[200:]) / (around.width * around.height)
            # The counter's figures stand on discs of the look's colours.
            assert light > 0.3 or words.strip().isdecimal() or len(words.strip()) < 3, words
