import pytest

from gbts_print.rules.cards import STANDARD, TAROT, Deck, Rank, Suit
from gbts_print.theme.deck import card_named
from tests.theme.sample import RANKS, edit, good, load, only_error

ELEMENTS = Deck(
    "custom", (Rank("Spark", 1), Rank("Lord of Ash", 2)), (Suit("Fire", None, "🔥"), Suit("Frost"), Suit("Sea"))
)
THIRTEEN = "title: Road\ncharacters:\n" + "".join(f"  - {{rank: {rank}, name: Place {rank}}}\n" for rank in RANKS)


@pytest.mark.parametrize(
    ("deck", "names", "card"),
    [
        (STANDARD, ["2 of Hearts", "two of hearts", "2H", "2♥️", "♡2", "H2", "Hearts - 2", "🂲"], ("2", "hearts")),
        (STANDARD, ["Q♠", "QS", "q s", "The Queen of Spades", "Queen (spades)"], ("Q", "spades")),
        (STANDARD, ["10C", "TC", "10 ♣"], ("10", "clubs")),
        (TAROT, ["Knight of Pentacles", "Kn coins", "NP"], ("N", "coins")),
        (TAROT, ["IX of Wands", "9W"], ("9", "wands")),
        (ELEMENTS, ["Lord of Ash of Fire", "lord of ash 🔥"], ("Lord of Ash", "Fire")),
        (ELEMENTS, ["Spark of the Sea", "Spark S"], ("Spark", "Sea")),
    ],
)
def test_a_card_answers_to_its_usual_names(deck, names, card):
    found = [card_named(name, deck) for name in names]
    assert [each and (each.rank.name, each.suit.name) for each in found] == [card] * len(names)


@pytest.mark.parametrize(
    ("deck", "name"), [(STANDARD, "Q"), (STANDARD, ""), (STANDARD, "2 of Cups"), (TAROT, "QC"), (ELEMENTS, "Spark F")]
)
def test_a_name_that_fits_no_card_or_two_gives_none(deck, name):
    assert card_named(name, deck) is None


@pytest.mark.parametrize("text", [THIRTEEN, "title: Road\ncharacters: c.csv"], ids=["yaml", "csv"])
def test_thirteen_by_rank_alone_each_stand_for_four_cards(tmp_path, text):
    sheet = "Rank,Name\n" + "".join(f"{rank},Place {rank}\n" for rank in reversed(RANKS))
    cast = good(tmp_path, text, {"c.csv": sheet}).characters
    assert [(one.name, one.colour, one.suit) for one in cast] == [(f"Place {rank}", None, None) for rank in RANKS]
    assert [set(one.cards) for one in cast] == [{c for c in STANDARD.cards if c.rank.name == rank} for rank in RANKS]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (edit(THIRTEEN, "  - {rank: 5, name: Place 5}\n", ""), "no character for: rank 5"),
        (edit(THIRTEEN, "rank: 5", "rank: 4"), "the rank 4 is given twice"),
        (edit(THIRTEEN, "rank: 5", "rank: 5, suit: hearts"), "the other characters have only a rank"),
        (THIRTEEN + THIRTEEN.partition("characters:\n")[2], "these 26 characters have no colour or suit"),
    ],
    ids=["missing", "twice", "mixed", "too many"],
)
def test_a_mistake_in_a_cast_by_rank_is_one_error(tmp_path, text, says):
    assert says in only_error(tmp_path, text).message


def test_a_draft_by_rank_has_stand_ins_for_the_other_ranks(tmp_path):
    theme, _ = load(tmp_path, "title: Road\ncharacters: [{rank: A, name: Ford}]", draft=True)
    assert [one.missing for one in theme.characters] == [False] + [True] * 12
