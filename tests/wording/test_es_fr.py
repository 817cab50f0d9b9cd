import re

import pytest

from gbts_print.wording import catalogue
from tests.games import TAROT_RANKS, build, cast, theme


def text(folder, language, words=None, **keys):
    built = build(folder, "text", data=theme(language=language, words=words or {}, **keys))
    assert all("cannot be inflected" in problem.message for problem in built.problems)
    (file,) = built.kit.files
    return " ".join(file.data.decode("utf-8-sig").split())


@pytest.mark.parametrize(
    ("language", "typed", "sentences"),
    [
        ("es", None, ["El protagonista juega", "dar vida al protagonista", "izquierda del protagonista"]),
        ("es", "el Vigía", ["El Vigía juega", "dar vida al Vigía", "izquierda del Vigía"]),
        ("es", "la Capitana", ["La Capitana juega", "dar vida a la Capitana", "izquierda de la Capitana"]),
        ("es", {"name": "Hada", "gender": "feminine"}, ["El Hada juega", "dar vida al Hada", "izquierda del Hada"]),
        ("es", "Sol", ["El personaje «Sol» juega", "dar vida al personaje «Sol»", "izquierda del personaje «Sol»"]),
        ("es", "los Gemelos", ["Los Gemelos juegan", "dar vida a los Gemelos", "izquierda de los Gemelos"]),
        ("fr", None, ["Le protagoniste joue", "corps au protagoniste", "gauche du protagoniste"]),
        ("fr", "la Capitaine", ["La Capitaine joue", "corps à la Capitaine", "gauche de la Capitaine"]),
        ("fr", "Agent", ["L’Agent joue", "corps à l’Agent", "gauche de l’Agent"]),
        ("fr", {"name": "Étoile", "gender": "feminine"}, ["L’Étoile joue", "que joue l’Étoile"]),
        ("fr", "le Héros", ["Le Héros joue", "corps au Héros", "gauche du Héros"]),
        ("fr", "l'Héroïne", ["L’Héroïne joue", "corps à l’Héroïne", "gauche de l’Héroïne"]),
        ("fr", {"name": "Hôtesse", "gender": "feminine"}, ["L’Hôtesse joue"]),
        ("fr", {"name": "Héroïne", "gender": "feminine"}, ["L’Héroïne joue", "gauche de l’Héroïne"]),
        ("fr", {"name": "Héros", "gender": "masculine"}, ["Le Héros joue", "gauche du Héros"]),
        ("fr", "les Jumelles", ["Les Jumelles jouent", "corps aux Jumelles", "ont affronté leur faiblesse"]),
        ("fr", {"name": "Anna", "proper": True}, ["Anna joue", "corps à Anna", "gauche d’Anna"]),
        ("es", {"name": "las Gemelas", "gender": "plural"}, ["Las Gemelas juegan", "han cumplido la misión"]),
        ("es", {"name": "La Llorona", "proper": True}, ["La Llorona juega", "izquierda de La Llorona"]),
        ("fr", "Soleil", ["Le personnage « Soleil » joue", "corps au personnage « Soleil »"]),
    ],
)
def test_a_role_takes_its_article_and_contractions(tmp_path, language, typed, sentences):
    book = text(tmp_path, language, typed and {"protagonist": typed})
    assert [sentence for sentence in sentences if sentence not in book] == []


@pytest.mark.parametrize(
    ("language", "words", "sentences"),
    [
        ("es", {}, ["ganan un compañero más", "en la fila de compañeros", "9 turnos con 3 jugadores"]),
        ("es", {"companion": "la voz", "turn": "día"}, ["una voz más", "más voces", "en la fila de voces", "9 días"]),
        ("es", {"companion": "robot", "track": "Flota"}, ["un personaje «robot» más", "en la zona «Flota»"]),
        ("es", {"turn": "misión"}, ["Cada misión es", "9 misiones"]),
        ("es", {"turn": {"name": "misión", "plural": "misiones"}}, ["9 misiones"]),
        ("fr", {}, ["un compagnon de plus", "sur la piste des compagnons", "L’allié joue"]),
        ("fr", {"companion": "une ombre", "track": "les Rangs"}, ["une ombre de plus", "les ombres", "sur les Rangs"]),
        ("fr", {"companion": "le cheval", "turn": "lieu"}, ["les chevaux", "sur la piste des chevaux", "9 lieux"]),
        ("fr", {"companion": "acolyte", "track": "Alliés"}, ["un personnage « acolyte »", "sur la zone « Alliés »"]),
    ],
)
def test_companions_turns_and_the_track_inflect(tmp_path, language, words, sentences):
    book = text(tmp_path, language, words)
    assert [sentence for sentence in sentences if sentence not in book] == []


@pytest.mark.parametrize(
    ("language", "name", "sentence"),
    [
        ("es", "las Provisiones", "Pierden 1 punto de Provisiones."),
        ("fr", "Foi", "Perdez 1 point de Foi."),
        ("fr", "Énergie", "Perdez 1 point d’Énergie."),
        ("fr", "les Armes", "Perdez 1 point d’Armes."),
        ("fr", "la Hargne", "Perdez 1 point de Hargne."),
        ("fr", "l’Hiver", "Perdez 1 point d’Hiver."),
        ("fr", "Hiver", "Perdez 1 point d’Hiver."),
    ],
)
def test_the_counter_can_be_any_noun(tmp_path, language, name, sentence):
    assert sentence in text(tmp_path, language, counter={"name": name})


@pytest.mark.parametrize(
    ("language", "courts", "card"),
    [("es", "sota, caballero, reina o rey", "de espadas"), ("fr", "valet, cavalier, dame ou roi", "des épées")],
)
def test_tarot_cards_have_their_own_names(tmp_path, language, courts, card):
    book = text(tmp_path, language, deck="tarot", characters=cast(TAROT_RANKS))
    assert courts in book and card in book


def test_french_punctuation_cannot_be_parted_from_its_word():
    messages = catalogue.Catalogue().messages("fr")
    loose = re.compile(r"[^\xa0](?:[;?!»]|:(?!//))|«[^\xa0]|'")
    assert [key for key, message in messages.items() if loose.search(message)] == []
