draft:
  gap: "[à écrire]"

credit:
  line: >-
    Règles adaptées de *Guided by the Sun*, de W.H. Arthur,
    [CC BY 4.0](https://creativecommons.org/licenses/by/4.0).
  short: D’après *Guided by the Sun*, de W.H. Arthur, CC BY 4.0.
  edition: >-
    {draft, select, yes {BROUILLON{numbered, select, yes { {version}} other {}}}
    other {{numbered, select, yes {Version {version}} other {}}}}
  by: Par {author}
  icons: >-
    Icônes créées par {authors}, [game-icons.net](https://game-icons.net), sous licence CC BY 3.0
    (https://creativecommons.org/licenses/by/3.0).

book:
  name: "{title} : livret de règles"
  page: "(page\u00a0{page})"
  contents: Sommaire
  welcome: >-
    {table, select, alone {Lisez ce livret une fois avant de commencer.}
    other {Il suffit qu’une personne lise ce livret à l’avance et explique chaque étape le moment venu.}}
    En cours de partie, {summary_on_back, select, yes {le dos du livret} other {[le résumé](#summary)}} et le tapis
    rappellent l’essentiel.{daggers, select, yes { Une croix (†) signale l’un des [arbitrages](#rulings) de ce
    livret.} other {}}
  back: Le dos du livret
  any_suit: Toutes les cartes
  log: Journal de voyage
  log_event: Ce qui s’est passé
  map: La carte de votre voyage

credits:
  title: Crédits et licences
  system: >-
    Les règles s’appuient sur *Guided by the Sun*, de W.H. Arthur (https://aryl-ether.itch.io/), publié sous licence
    CC BY 4.0 (https://creativecommons.org/licenses/by/4.0). Elles ont été reformulées, complétées et traduites, et
    W.H. Arthur ne cautionne pas ce jeu. Le système provient de *The Sol Survivor*, de W.H. Arthur
    (https://aryl-ether.itch.io/the-sol-survivor).
  backgrounds: >-
    Les mécaniques des historiques, des mots-clés et des apartés sont adaptées du jeu *Suldokar’s Wake*. Ni son texte ni
    son univers ne sont repris.
  safety: >-
    On doit la carte X (X-Card) à John Stavropoulos, Lignes et voiles (Lines and Veils) à Ron Edwards, et Script Change
    à Beau Jágr Sheldon. Ces outils sont décrits ici en d’autres termes.
  tool: >-
    Réalisé avec gbts-print. Son texte de règles, cette traduction et ses ornements sont l’œuvre d’un modèle d’IA, sous
    licence CC BY 4.0. Les polices fournies sont sous SIL Open Font License.
  tool_without_art: >-
    Réalisé avec gbts-print. Son texte de règles et cette traduction sont l’œuvre d’un modèle d’IA, sous licence
    CC BY 4.0. Les polices fournies sont sous SIL Open Font License.

pamphlet:
  name: "{title} : dépliant"
  what: >-
    Racontez un voyage et sa mission, scène après scène, sans meneur de jeu. Il vous faut
    {deck, select, standard {un jeu de 52 cartes} tarot {un tarot} other {le paquet de ce jeu}}, du papier et un crayon.
  setup: |
    {deck, select, tarot {1. Mélangez à part les 22 arcanes majeurs : ce sont les **présages**.
    } other {}}1. Mélangez {deck, select, tarot {le reste} other {le paquet}}{jokers, plural, =0 {} one { avec un joker} other { avec # jokers}} et {table, select, alone {piochez une main de **{hand}**} other {distribuez à chacun une main secrète de **{hand}**}}.
    1. Placez la **jauge {counter_some} sur {start}** et gardez de la place pour une rangée de cartes : {track_the}.
    1. {lengths}
    1. Répondez aux questions ci-dessous{backgrounds, select, yes { et choisissez un historique} other {}}.{table, select, alone {} two {
    1. Décidez qui jouera {protagonist_the} en premier.} other {
    1. Décidez qui jouera {protagonist_the} en premier. À sa gauche viennent {ally_the}, puis {narrator_the}.}}
  safety: >-
    {table, select, alone {Décidez de ce qui reste hors de votre histoire. Vous pouvez tout passer, et arrêter à tout moment.}
    other {Convenez de ce qui reste hors de l’histoire, et de ce qui reste hors champ. Chacun peut retirer un élément, faire
    une pause ou partir, sans se justifier.}}
  ranks: À partir de 1, les rangs sont {ranks}. La liste dit ce que représente chaque carte.
  tangents: Les tables de dés sont fournies avec le livret. Sans elles, ignorez ce jet.
  more: La suite est dans le livret.
