# The built-in text in French. The translation is model-written.
# The spaces before : ; ? ! and inside « » are no-break spaces. A suit is an "enseigne", as "couleur" is red or black.
#
# Each passage is Markdown inside ICU MessageFormat. Words in {braces} are filled in: keep them as they are.
#   {ally} {ally_the} {ally_of}          a word that a theme can rename, in one of the forms under "grammar"
#   {Ally} {Turn_plural}                 the same, with a capital
#   {hand, plural, one {…} other {…}}    picks by a number, which # stands for
#   {secret, select, yes {…} other {…}}  picks by a word
# [words](#chapter) is a link to a chapter, and gains its page number. † marks a ruling.
#
# Type a word with its article ("la Capitaine", "l’Agent", "une ombre"), or give its gender. With neither, nothing is
# guessed. Only le, la or l’ tells whether an h is mute.
#   form     used for            masculine    feminine       vowel        no gender
#   the      roles, the track    le Guide     la Vigie       l’Agent      le rôle « Vigie », la zone « Équipage »
#   of       roles               du Guide     de la Vigie    de l’Agent   du rôle « Vigie »
#   to       roles               au Guide     à la Vigie     à l’Agent    au rôle « Vigie »
#   a        a companion         un matelot   une recrue                  un personnage « recrue »
#   some     the counter         de Courage   de Foi         d’Espoir     de Vivres
#   plural   a turn, companion   matelots     recrues        étapes       recrues
# Give `plural` yourself for a name of several words. A proper name gives its own forms:
#   {name: Mara, forms: {the: Mara, of: de Mara, to: à Mara}}
# No adjective or pronoun agrees with these words.

# The words that a theme can rename. Each may also give its gender and any form. A theme that renames companions
# but not their track gets the track's after_companion, in which {name} is its word for a companion.
terms:
  counter: {name: Espoir, gender: masculine}
  protagonist: {name: protagoniste, gender: masculine}
  ally: {name: allié, gender: masculine}
  narrator: {name: narrateur, gender: masculine}
  track: {name: piste des compagnons, gender: feminine, after_companion: "piste « {name} »"}
  turn: {name: tour, gender: masculine}
  companion: {name: compagnon, gender: masculine}

# Articles that a designer may type before a name, each with what the rules below then find in {gender}.
# Le, la and l’ say more than a gender: they also settle the elision, as in le Héros and l’Héroïne.
articles:
  le: le
  la: la
  l’: elided
  les: plural
  un: masculine
  une: feminine

# How to make each form of a name. A rule may use {name}, {term}, {gender} (masculine, feminine, neuter, plural or
# unknown), the name's {first} and {last} letters, its {last2} letters, and its {stem}, which is all but the last.
grammar:
  the: >-
    {term, select,
    track {{gender, select, le {le {name}} la {la {name}} elided {l’{name}} plural {les {name}}
    unknown {la zone « {name} »} other {{first, select,
    a {l’{name}} e {l’{name}} i {l’{name}} o {l’{name}} u {l’{name}} œ {l’{name}}
    h {la zone « {name} »} other {{gender, select, feminine {la} other {le}} {name}}}}}}
    other {{gender, select, le {le {name}} la {la {name}} elided {l’{name}}
    plural {le {term, select, protagonist {personnage} other {rôle}} « {name} »} other {{first, select,
    a {l’{name}} e {l’{name}} i {l’{name}} o {l’{name}} u {l’{name}} œ {l’{name}}
    h {le {term, select, protagonist {personnage} other {rôle}} « {name} »}
    other {{gender, select, masculine {le {name}} feminine {la {name}}
    other {le {term, select, protagonist {personnage} other {rôle}} « {name} »}}}}}}}}
  of: >-
    {gender, select, le {du {name}} la {de la {name}} elided {de l’{name}}
    plural {du {term, select, protagonist {personnage} other {rôle}} « {name} »} other {{first, select,
    a {de l’{name}} e {de l’{name}} i {de l’{name}} o {de l’{name}} u {de l’{name}} œ {de l’{name}}
    h {du {term, select, protagonist {personnage} other {rôle}} « {name} »}
    other {{gender, select, masculine {du {name}} feminine {de la {name}}
    other {du {term, select, protagonist {personnage} other {rôle}} « {name} »}}}}}}
  to: >-
    {gender, select, le {au {name}} la {à la {name}} elided {à l’{name}}
    plural {au {term, select, protagonist {personnage} other {rôle}} « {name} »} other {{first, select,
    a {à l’{name}} e {à l’{name}} i {à l’{name}} o {à l’{name}} u {à l’{name}} œ {à l’{name}}
    h {au {term, select, protagonist {personnage} other {rôle}} « {name} »}
    other {{gender, select, masculine {au {name}} feminine {à la {name}}
    other {au {term, select, protagonist {personnage} other {rôle}} « {name} »}}}}}}
  a: >-
    {gender, select, le {un {name}} masculine {un {name}} la {une {name}} feminine {une {name}}
    other {un personnage « {name} »}}
  some: >-
    {gender, select, le {de {name}} la {de {name}} elided {d’{name}} other {{first, select,
    a {d’{name}} e {d’{name}} i {d’{name}} o {d’{name}} u {d’{name}} œ {d’{name}}
    h {{name, select, Harmonie {d’{name}} Heures {d’{name}} Honneur {d’{name}} Huile {d’{name}} Humanité {d’{name}}
    other {de « {name} »}}} other {de {name}}}}}
  plural: >-
    {last2, select, al {{stem}ux} au {{name}x} eu {{name}x}
    other {{last, select, s {{name}} x {{name}} z {{name}} other {{name}s}}}}

list:
  comma: "{a}, {b}"
  and: "{a} et {b}"
  or: "{a} ou {b}"

ranks: {A: as, J: valet, P: valet, N: cavalier, Q: dame, K: roi}
indices:
  standard: {A: A, J: V, Q: D, K: R}
  tarot: {A: A, P: V, N: C, Q: D, K: R}
suits:
  hearts: cœur
  diamonds: carreau
  spades: pique
  clubs: trèfle
  cups: coupes
  coins: deniers
  swords: épées
  wands: bâtons
arcana:
  0: Le Mat
  1: Le Bateleur
  2: La Papesse
  3: L’Impératrice
  4: L’Empereur
  5: Le Pape
  6: L’Amoureux
  7: Le Chariot
  8: La Force
  9: L’Hermite
  10: La Roue de Fortune
  11: La Justice
  12: Le Pendu
  13: La Mort
  14: Tempérance
  15: Le Diable
  16: La Maison Dieu
  17: L’Étoile
  18: La Lune
  19: Le Soleil
  20: Le Jugement
  21: Le Monde

deck:
  # Neither case needs an elision, whatever the suit starts with.
  card: "{deck, select, tarot {{rank} des {suit}} other {{rank} ({suit})}}"
  the_card: "{card}"
  colour: "{colour, select, red {Cartes rouges} black {Cartes noires} other {}}"
  joker: Joker
  jokers: "{jokers, plural, one {Le joker} other {Les jokers}}"
  omens: Présages
  joker_move: >-
    {up, select, yes {Gagnez} other {Perdez}} {steps, plural, one {# point} other {# points}}
    {counter_some}{up, select, yes {, sans dépasser {start}} other {}}.

labels:
  protagonist: "{Protagonist}"
  ally: "{Ally}"
  narrator: "{Narrator}"
  counter: "{Counter}"
  track: "{Track}"
  turn: "{Turn}"
  turns: "{Turn_plural}"
  adversary: Adversaire
  as_ally: Comme {ally}
  as_adversary: Comme adversaire
  card: Carte
  character: Personnage
  example: Exemple
  players: Joueurs
  time: Durée
  notes: Notes

length:
  each: >-
    {first, select, yes {{turns, plural, one {# {turn}} other {# {turn_plural}}} à {players} joueurs}
    other {{turns} à {players}}}
  line: "{same, select, yes {{longest, plural, one {Comptez # {turn}.} other {Comptez # {turn_plural}.}}} other {Comptez {lengths}.}}"
  hours: >-
    {same, select, yes {Environ {long, plural, =0.5 {une demi-heure} =1 {une heure} =1.5 {une heure et demie} other {# heures}}}
    other {{short, number} à {long, plural, one {# heure} other {# heures}}}}
  players: "{player_range, select, yes {{fewest} à {most}} other {{most}}}"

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
  icons: Icônes par {authors}, [game-icons.net](https://game-icons.net), CC BY 3.0.

book:
  name: "{title} : livret de règles"
  page: (page {page})
  contents: Sommaire
  welcome: >-
    Il suffit qu’une personne lise ce livret à l’avance et explique chaque étape le moment venu. En cours de partie, le
    dos du livret et le tapis rappellent l’essentiel. Une croix (†) signale l’un des [arbitrages](#rulings) de ce livret.
  log: Journal de voyage
  log_event: Ce qui s’est passé
  map: La carte de votre voyage

premise:
  title: L’histoire
  how: |
    ## Le principe

    *{title}* est un jeu narratif pour {player_range, select, yes {{fewest} à {most}} other {{most}}} personnes, sans meneur de jeu ni préparation. Ensemble, vous racontez un voyage, entrepris pour accomplir une mission, et vous incarnez à tour de rôle {protagonist_the}.

    À chaque {turn}, les cartes placent sur la route {protagonist_of} quelqu’un qui aide et quelqu’un qui fait obstacle. Vous jouez la rencontre, puis une carte de plus dit comment elle tourne et si la personne venue en aide se joint au voyage. À l’arrivée, un dernier tirage décide du sort de la mission. Chaque {companion} qui vous a rejoints améliore vos chances.
  need: |
    ## Le matériel

    - {deck, select,
      standard {Un jeu de 52 cartes, {jokers, plural, =0 {sans les jokers} one {plus un joker} other {plus # jokers}}.}
      tarot {Un tarot de 78 cartes{jokers, plural, =0 {} one {, et une autre carte qui servira de joker} other {, et # autres cartes qui serviront de jokers}}.}
      other {Le paquet de {cards} cartes propre à ce jeu{jokers, plural, =0 {} one {, et son joker} other {, et ses # jokers}}.}}
    - Deux pions ou pièces : l’un pour la jauge {counter_some}, l’autre pour compter les {turn_plural}.{start, plural, =6 { Un dé à six faces peut aussi tenir le compte.} other {}}
    - Le questionnaire, le guide des cartes et le tapis de ce jeu, et de quoi écrire.{backgrounds, select, yes {
    - Les pages d’historiques{dice_count, plural, =0 {} one { et un {dice}} other { et ces dés : {dice}}}.} other {}}

safety:
  title: Jouer en confiance
  text: |
    Nul ne sait où ira une histoire improvisée, et elle peut toucher un point sensible. Les personnes comptent plus que le récit. Avant la mise en place, lisez ces quatre outils à voix haute et convenez de vous en servir. Personne n’a jamais à se justifier d’y recourir.

    **Lignes et voiles.** Une *ligne* est un sujet qui reste hors de l’histoire. Un *voile* peut survenir, mais hors champ : la scène s’interrompt et reprend après. Invitez chacun à donner les siens, de vive voix ou par écrit, et notez-les sur le questionnaire. Ajoutez-en quand vous voulez.

    **La carte X.** Tracez un X sur un papier et laissez-le à portée de tous. Quand quelqu’un le touche, ce qui vient d’arriver est retiré de l’histoire. Remplacez-le et poursuivez.

    **Script Change.** Chacun peut dire *pause* pour souffler, *retour* pour raconter un moment autrement, ou *avance rapide* pour le passer.

    **La porte ouverte.** Chacun peut quitter la table, une minute ou toute la soirée. S’il reste moins de trois personnes, arrêtez ou passez au dénouement.

    Après la partie, prenez quelques minutes pour vous demander comment chacun l’a vécue.

setup:
  title: Mise en place
  steps: |
    1. Installez le tapis, et posez le guide des cartes à portée de tous.{deck, select, tarot {
    1. Retirez les 22 arcanes majeurs. Mélangez-les et formez-en une pile à part, face cachée : ce sont les **présages**.} other {}}
    1. Mélangez {deck, select, tarot {les 56 autres cartes} other {le paquet}}{jokers, plural, =0 {} one { avec le joker} other { avec les jokers}} et distribuez **{hand, plural, one {une carte} other {# cartes}}** à chacun. Gardez votre main secrète. Le reste forme la pioche, face cachée ; laissez à côté une place pour la défausse.
    1. Placez la **jauge {counter_some} sur {start}**.
    1. Ne posez rien sur {track_the} : c’est là, près de la pioche ou sur le tapis, que vous alignerez les {companion_plural} qui vous rejoindront.
    1. Convenez de la durée du voyage, en {turn_plural},† et notez-la sur le questionnaire.
    1. Répondez ensemble au [questionnaire](#questionnaire).{backgrounds, select, yes {
    1. Choisissez [un historique](#backgrounds) pour {protagonist_the}.} other {}}
    1. Décidez qui jouera {protagonist_the} en premier. La personne à sa gauche jouera {ally_the}, et la suivante {narrator_the}.†
  length_title: Combien de temps dure le voyage ?
  length: >-
    {same, select, yes {Nous conseillons {longest, plural, one {# {turn}} other {# {turn_plural}}}{player_range, select, yes {, quel que soit le nombre de joueurs} other {}}.}
    other {Le tableau propose une durée pour chaque taille de groupe.}}
    Rien ne pèse davantage sur vos chances : un long voyage offre plus d’occasions de gagner des {companion_plural},
    mais aussi de perdre des points {counter_some}.
  counter_title: "{Counter}"
  counter: >-
    Vous partagez une même jauge {counter_some}. Elle commence à {start} et baisse de 1 chaque fois que
    {protagonist_the} échoue face à un défi. À 0, le voyage s’achève avant l’heure.

questionnaire:
  title: Le questionnaire
  document: "{title} : questionnaire"
  introduction: >-
    Avant le départ, donnez corps {protagonist_to} et à son monde. L’un après l’autre, lisez une question à voix haute,
    proposez une réponse et laissez les autres l’enrichir. Une ou deux phrases suffisent. Notez les réponses sur le
    questionnaire et gardez-le en vue : tout le monde jouera ce personnage, et c’est ainsi qu’il restera le même.
  marks: >-
    {judged, select, yes {Les réponses marquées reviennent au [dénouement](#ending) : choisissez des enjeux qu’une
    histoire peut trancher.} other {}}
  name: Comment s’appelle {protagonist_the}, et quelle est son allure ?
  weakness: Quelle faiblesse ou quelle contrainte freine {protagonist_the} ?
  world: Qu’est-ce que ce monde a d’étrange, de précieux ou de dangereux ? Chacun ajoute un détail.
  mission: Quel est le plan {protagonist_of} pour atteindre son but, et pourquoi faut-il un voyage ?
  sum_up_weakness: En une phrase, quelle est la faiblesse ou la contrainte que {protagonist_the} devra affronter ?
  sum_up_mission: En une phrase, quelle est la mission {protagonist_of} ?
  mark_mission: Mission · compte à la fin
  mark_weakness: Faiblesse · compte à la fin
  portrait: Portrait
  length: Durée convenue, en {turn_plural}
  lines: Lignes
  lines_hint: jamais dans l’histoire
  veils: Voiles
  veils_hint: seulement hors champ

roles:
  title: Les rôles
  text: |
    Personne ne garde un rôle longtemps. Il y en a trois et, après chaque {turn}, ils passent au joueur suivant dans le sens horaire. Vous gardez votre main.†

    ## {Protagonist}

    Vous prêtez votre voix au personnage qui fait le voyage : ses pensées, ses paroles et ses actes sont à vous. D’autres le jouent avant et après vous ; restez donc fidèle au questionnaire et à ce que l’histoire a montré de lui. C’est vous qui jouez la carte qui résout la scène.

    ## {Ally}

    Vous incarnez le personnage de votre carte, qui croise {protagonist_the} en chemin et lui vient en aide jusqu’à la fin de la scène. Donnez-lui une voix, et une raison bien à lui de prêter main-forte.

    ## {Narrator}

    Vous décrivez les lieux, le ciel, la foule et les suites de chaque acte : tout, sauf ce que pensent et font {protagonist_the} et le personnage {ally_of}. Le personnage de votre carte vous revient aussi : c’est l’**adversaire**. Servez-vous-en pour dresser un défi sur la route.{bystanders, select, yes {

    ## Les autres

    À quatre ou plus, il y a toujours quelqu’un sans rôle. Si c’est vous, suggérez des détails, posez des questions et faites parler les figurants, ainsi que les {companion_plural} qui sont déjà du voyage.} other {}}

turn:
  title: À chaque {turn}
  steps: |
    Chaque {turn} est un moment du voyage, raconté en une seule scène. Celle-ci peut couvrir une heure comme une saison.

    {deck, select, tarot {1. **Révélez un présage.** Retournez la première carte des présages et {omens, select, yes {lisez son texte dans le guide des cartes. Laissez-le} other {regardez ensemble son image. Laissez-la}} teinter la scène. Les présages utilisés ne vont pas à la défausse ; remélangez-les s’il n’en reste plus.
    } other {}}1. **{Ally_the} joue une carte** face visible,† cherche son personnage dans le guide des cartes et le présente à voix haute.
    1. **{Narrator_the} joue une carte** {secret, select, yes {face cachée et consulte son personnage en silence. Les autres rencontrent cet adversaire dans l’histoire, mais ne peuvent que deviner la valeur de la carte.} other {face visible et cherche aussi son personnage : c’est l’adversaire.}}
    1. **Jouez la scène.** {Narrator_the} plante le décor. Laissez {protagonist_the} rencontrer le personnage {ally_of}, puis les ennuis grandir. Faites parler vos personnages, posez-vous des questions et rebondissez sur les réponses.
    1. **{Protagonist_the} joue une carte** quand la scène culmine, ou dès que l’histoire le demande. {secret, select, yes {Alors seulement, {narrator_the} retourne la sienne. } other {}}[Résolvez la scène](#resolution) et racontez-en l’issue ensemble.
    1. **Rangez et passez les rôles.** Défaussez les cartes jouées,† sauf celles qui vont sur {track_the}. Passez les rôles dans le sens horaire, et recommencez.

    Chaque fois que vous jouez une carte de votre main, piochez pour revenir à {hand, plural, one {une carte} other {# cartes}}. Si la pioche est vide, mélangez la défausse.†
  advice_title: En panne d’idées ?
  advice: >-
    Partez de l’amorce proposée pour votre personnage. Demandez-vous ce qu’il attend {protagonist_of}, ici et
    maintenant. Dès que la table sait ce qu’il y a à gagner et à perdre, il est temps de jouer la dernière carte.

resolution:
  title: Résoudre une scène
  text: |
    La carte que joue {protagonist_the} répond à deux questions distinctes. Posez toujours les deux : une scène peut mal tourner et vous valoir quand même une amitié.

    ## Le défi est-il surmonté ?

    Comparez sa **valeur** à celle de la carte {narrator_of}. {deck, select,
      standard {Le valet vaut 11, la dame 12 et le roi 13.}
      tarot {Le valet vaut 11, le cavalier 12, la dame 13 et le roi 14.}
      other {À partir de 1, les rangs sont {ranks}.}}{backgrounds, select, yes { Votre [historique](#backgrounds) peut changer le résultat.} other {}}

    - **Supérieure :** {protagonist_the} surmonte le défi, ou un événement heureux survient, ou les deux.
    - **Égale ou inférieure :** {protagonist_the} s’en tire de justesse, ou un malheur survient, ou les deux. **Perdez 1 point {counter_some}.** Une égalité est toujours un échec.

    ## Le personnage {ally_of} reste-t-il ?

    Comparez l’**enseigne**{deck, select, standard { (cœur, carreau, pique ou trèfle)} tarot { (coupes, deniers, épées ou bâtons)} other {, c’est-à-dire la famille,}} à celle de la carte {ally_of}. Si c’est la même, ce personnage se joint au voyage comme {companion} : posez sa carte face visible sur {track_the}. Sinon, il passe son chemin.{by_suit, select, yes {} other { La même couleur ne suffit pas : elle indique seulement quel personnage la carte représente.}}
  aces_title: "{deck, select, custom {La plus faible bat les plus fortes} other {Les as}}"
  aces: >-
    {deck, select,
    custom {Le rang le plus bas, {lowest}, vaut 1, mais il bat {courts}, peu importe qui le joue. Contre tout autre
    rang, ce n’est qu’un 1.}
    other {L’as vaut 1 et perd contre toute carte du 2 au 10. Mais il bat toute figure ({courts}), peu importe qui le joue.}}
  sacrifice: |
    ## Le sacrifice

    Au lieu d’une carte de sa main, {protagonist_the} peut jouer {companion_a} dont la carte est face visible sur {track_the}. Ce personnage se sacrifie pour la cause. Racontez comment, et donnez à ce moment tout son poids.

    La carte garde sa valeur : un sacrifice peut donc échouer. {sacrifice_recruits, select, yes {Elle garde aussi son enseigne : si c’est la bonne, vous gagnez {companion_a} de plus.†} other {Il ne vous fait jamais gagner {companion_a}, même si l’enseigne est la bonne.†}} Ne piochez pas, puisque aucune carte n’a quitté votre main. Retournez la carte sacrifiée face cachée sur {track_the} : elle ne peut plus être jouée, mais compte toujours au dénouement.{tangents, select, yes { Lancez ensuite le dé pour [un aparté](#backgrounds).} other {}}
  jokers: >-
    Un joker se garde en main comme toute autre carte, et se joue quand votre rôle en demande une. Montrez-le aussitôt et
    appliquez son texte. Puis écartez-le pour de bon, complétez votre main et rejouez. Un joker retourné depuis la
    pioche, comme au dénouement, n’a aucun effet : écartez-le et retournez une autre carte.

example:
  title: Un exemple de partie
  introduction: >-
    Voici le début d’un voyage, en {turns, plural, one {# {turn}} other {# {turn_plural}}}, puis son dénouement. Les
    dialogues sont omis pour mieux montrer les cartes ; à votre table, ils feront l’essentiel du jeu.
  turn: >-
    {Turn} {number} : {point, select, choice {un choix difficile} recruit {une rencontre} win {une nette victoire}
    ace {le faible bat le fort} tie {une égalité} sacrifice {un sacrifice} other {un revers}}
  meeting: >-
    {number, plural, =1 {} other {Les rôles tournent. }}{Ally_the} joue {ally_card} : **{ally_name}**.
    {Narrator_the} joue {narrator_card}{secret, select, yes { face cachée} other {}} : **{narrator_name}**.
  play: >-
    {point, select,
    choice {{Protagonist_the} a en main {held}. Jouer {passed_over} {secret, select, yes {offrirait les meilleures chances}
    other {assurerait la victoire}}, mais seule la bonne enseigne vaut une amitié : ce sera donc {played}.}
    recruit {{Protagonist_the} {hand, plural, one {joue sa seule carte,} other {a en main {held}, et joue}} {played}.}
    sacrifice {{Protagonist_the} n’a rien d’utile en main, se tourne vers {track_the} et sacrifie une carte,
    {played} : **{played_name}**. Elle est retournée face cachée, et personne ne pioche.}
    other {{Protagonist_the} répond par {played}.}}
  against: "{won, select, yes {bat} other {{reason, select, tie {égale} other {perd contre}}}}"
  suits: "{suits, select, differ {autre enseigne} other {même enseigne}}"
  by_number: >-
    {reason, select, higher {Cela fait {played_value} contre {narrator_value}}
    lower {Cela fait seulement {played_value} contre {narrator_value}} tie {Les valeurs sont égales, et l’égalité est un échec}
    ace_over_court {Sa carte, {played}, ne vaut que 1, mais elle bat la carte adverse, {narrator_card}}
    other {La carte adverse, {narrator_card}, ne vaut que 1, mais elle bat la carte jouée, {played}}}{won, select,
    yes { : le défi est surmonté.} other { : la scène tourne mal, et la jauge {counter_some} passe de {before} à {after}.}}
  by_suit: >-
    {suits, select, joins {L’enseigne est la même : il y a une place sur {track_the} pour **{ally_name}**.}
    barred {L’enseigne est la même, mais nul ne se joint au voyage après un sacrifice.}
    other {Les enseignes diffèrent : adieu, **{ally_name}**.}}
  ending: Le dénouement
  since: >-
    {skipped, plural, =0 {Le voyage s’achève ici} one {Après # {turn} de plus, le voyage s’achève}
    other {Après # {turn_plural} de plus, le voyage s’achève}} avec la jauge {counter_some} à {left}. Il
    {score, plural, =0 {n’y a personne} one {y a {companion_a}} other {y a # {companion_plural}}} sur
    {track_the}{down, plural, =0 {} other {, sacrifice compris}} : le score est donc de
    {score}.{conditions, plural, =0 {} other { La table passe la liste en revue :}}
  met: "{met, select, yes {Oui} other {Non}}"
  lowest: plus basse
  result: >-
    On tire une carte{met, plural, =0 {,} one {, plus une autre, soit {drawn} en tout. La plus basse est}
    other {, plus # autres, soit {drawn} en tout. La plus basse est}} {lowest} : la difficulté est donc de {difficulty}.
    Un score de {score} {outcome, select, success {la dépasse : la mission est un **succès**.}
    bittersweet {l’égale : le dénouement est **doux-amer**.} other {ne suffit pas : la mission se solde par un **échec**.}}

conditions:
  mission: "{Protagonist_the} a accompli la mission."
  weakness: "{Protagonist_the} a affronté sa faiblesse."
  counter: >-
    {least, plural, =1 {{again, select, yes {S’il reste des points {counter_some}, une seconde carte.}
    other {Il reste au moins 1 point {counter_some}.}}} other {Il reste au moins # points {counter_some}.}}
  companions: "Vous avez au moins {least, plural, one {{companion_a}} other {# {companion_plural}}}."
  story: La table juge que c’est mérité.

ending:
  title: La fin du voyage
  when: >-
    Le voyage s’achève au terme des {turn_plural} dont vous avez convenu, ou quand l’histoire est manifestement arrivée
    à bon port. Il s’achève aussi si la jauge {counter_some} tombe à 0 : terminez d’abord la scène (le personnage
    {ally_of} peut encore vous rejoindre), puis tirez le dénouement comme d’habitude.
  score: >-
    **Comptez votre score.** Chaque carte sur {track_the} vaut 1, qu’elle soit face visible ou face cachée.
  draw: >-
    **Tirez dans la pioche.** Retournez une carte{conditions, plural, =0 {.} one {, et une de plus si ceci est vrai :}
    other {, et une de plus par condition remplie :}}
  judged: "{judged, select, yes {Cochez ce qui a été fait dans l’histoire ; le tirage dira si cela dure.†} other {}}"
  compare: >-
    **Trouvez la difficulté.** C’est la valeur de {conditions, plural, =0 {cette carte.}
    other {la plus basse des cartes tirées : chaque carte en plus vous aide donc.}}{aces, select, yes { Ici, {deck, select, custom {le rang le plus bas} other {l’as}} vaut toujours 1.†} other {}}
    Comparez-lui votre score. En dessous de 2, aucun succès n’est possible, et 0 échoue toujours.
  success:
    name: Succès
    when: Score supérieur
    text: La mission est accomplie, et pour longtemps. Qu’est-ce qui change en premier ?
  bittersweet:
    name: Doux-amer
    when: Score égal
    text: Une chose est gagnée, une autre perdue à jamais. Quel fut le prix, et qui l’a payé ?
  failure:
    name: Échec
    when: Score inférieur
    text: La mission échoue. Que reste-t-il du voyage, et qui s’en souvient ?
  epilogue: |
    ## L’épilogue

    L’un après l’autre, racontez la suite en quelques phrases. La dernière personne à avoir joué {protagonist_the} commence, puis la parole passe à gauche.† Continuez jusqu’à ce que chaque {companion} ait eu droit à une phrase, même si sa carte est face cachée. Puis refermez le livre.

characters:
  title: Les personnages
  introduction: >-
    {by_suit, select, yes {Chaque carte est un personnage à part entière.} other {Le rang et la couleur d’une carte
    disent de qui il s’agit{doubles, select, yes { : un même personnage peut donc revenir.†} other {.}}}}
    Tous peuvent aider comme gêner, et aucun n’est vraiment mauvais : un adversaire veut simplement quelque chose qui
    contrarie vos plans. Plus la carte est haute, plus il est coriace. Les amorces sont là pour vous lancer ; si vous
    avez une meilleure idée, suivez-la.

rulings:
  title: Arbitrages
  text: |
    *Guided by the Sun* laisse certains points à l’appréciation de la table. Voici les réponses de ce livret, pour vous éviter de chercher les vôtres. Changez celles que vous voulez, si tout le monde est d’accord.

    **Qui s’assoit où ?** {Ally_the} est à gauche {protagonist_of}, puis vient {narrator_the}. Chacun garde sa main quand les rôles tournent.

    **Qui joue en premier ?** {Ally_the}, puis {narrator_the}.

    **Où vont les cartes jouées ?** Dans une défausse commune. Quand la pioche est vide, mélangez la défausse pour en former une nouvelle. Les cartes posées sur {track_the} n’y retournent jamais.

    **Combien de temps dure le voyage ?** Décidez-en avant de commencer. {lengths}

    **Un sacrifice peut-il faire gagner {companion_a} ?** {sacrifice_recruits, select, yes {Oui, si l’enseigne est la même.} other {Non, même si l’enseigne est la bonne.}}{aces, select, yes {

    **Que vaut {deck, select, custom {le rang le plus bas} other {l’as}} au dénouement ?** Toujours 1 : c’est donc la meilleure carte à tirer.} other {}}{doubles, select, yes {

    **Et si un personnage se rencontre lui-même ?** Le second est un parent, un rival ou un double, et tous deux peuvent vous rejoindre. Cela n’a rien de rare.} other {}}{judged, select, yes {

    **Qui décide de ce qui est accompli ou affronté ?** La table, à la majorité. Il suffit que cela ait eu lieu dans l’histoire ; le tirage dira si cela dure.} other {}}

    **Qui commence l’épilogue ?** La dernière personne à avoir joué {protagonist_the}, puis celle à sa gauche. Chaque {companion} a droit à une phrase.

    **Et si un personnage dérange ?** Si quelqu’un préfère ne pas le rencontrer, défaussez la carte, piochez-en une autre et rejouez. Cela ne coûte rien.

odds:
  title: Les probabilités
  introduction: >-
    Pour qui aime savoir : vos chances au dénouement, en pourcentage, quand les cartes viennent d’un paquet complet.
    Cherchez votre score à gauche et le nombre de cartes tirées en haut. Le premier nombre est celui du succès, le
    second celui du doux-amer ; le reste est l’échec.
  score: Score
  cards: "{count, plural, one {# carte} other {# cartes}}"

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

summary:
  glance: En bref
  title: À chaque {turn}
  steps: |
    {deck, select, tarot {1. Révélez un **présage**.
    } other {}}1. **{Ally_the}** joue face visible.
    1. **{Narrator_the}** joue {secret, select, yes {face cachée} other {face visible}}.
    1. Menez la scène à son apogée.{backgrounds, select, yes { {Narrator_the} nomme un attribut.} other {}}
    1. **{Protagonist_the}** joue une carte ou sacrifie {companion_a}{secret, select, yes {. Révélez tout} other {}}.
    1. Vérifiez valeur, puis enseigne.
    1. Défaussez les cartes jouées ; passez les rôles à gauche.
  draw: Si vous jouez de votre main, complétez-la à {hand}.
  value_title: Valeur
  value: >-
    {backgrounds, select, yes {Ajoutez le modificateur. } other {}}Plus haute que celle {narrator_of} ? Défi surmonté.
    Sinon, perdez 1 point {counter_some}.{aces, select, yes {
    {deck, select, custom {{lowest} bat {courts}.} other {L’as bat {courts}.}}} other {}}
  suit_title: Enseigne
  suit: Celle {ally_of} ? Succès ou non, sa carte va sur {track_the}.
  ending: >-
    Au terme des {turn_plural}, ou à 0 point {counter_some}, tirez une
    carte{conditions, plural, =0 {.} one {, plus une si :} other {, plus une par condition :}}
  compare: >-
    Comptez 1 par carte sur {track_the}. Comparez ce score à
    {conditions, plural, =0 {la carte} other {la **plus basse** carte}} tirée.

reference:
  document: "{title} : guide des cartes"
  title: Qui croisez-vous ?

mat:
  document: "{title} : tapis"
  deck: Pioche
  deck_hint: Après avoir joué, complétez à {hand}.
  discards: Défausse
  discards_hint: À mélanger si la pioche est vide.
  omens_hint: Révélez-en un par {turn}.
  ally_hint: Joue d’abord, face visible.
  narrator_hint: "{secret, select, yes {Joue face cachée.} other {Joue ensuite, face visible.}} C’est l’adversaire."
  protagonist_hint: Joue en dernier, à l’apogée.
  counter_hint: −1 par échec ; à 0, le voyage s’achève.
  counter_cards: "Petits chiffres : cartes en plus à la fin."
  track_hint: Superposez les cartes, coins visibles. Face cachée, elles comptent.
  ending_elsewhere: Voir le livret.
  check: Ce trait mesure 50 mm.
  tile: "Feuille {number} sur {count} : rangée {row}, colonne {column}."
  tile_hint: Coupez sur les pointillés, puis posez la feuille sur la précédente en raccordant les dessins.

cards:
  document: "{title} : cartes"
  see_reference: Suite dans le guide des cartes.
  role: Rôle
  protagonist: >-
    Dites ce que pense et fait {protagonist_the}. À l’apogée, jouez une carte ou sacrifiez {companion_a}.
  ally: Jouez d’abord, face visible. Incarnez votre carte et aidez {protagonist_the}.
  narrator: >-
    Jouez ensuite, {secret, select, yes {face cachée} other {face visible}}. Décrivez le monde et faites obstacle avec
    le personnage de votre carte.
  pass: À passer à gauche après chaque {turn}.
  x_title: Carte X
  x: Touchez cette carte pour retirer un élément de l’histoire, sans vous justifier.
  x_credit: La carte X est de John Stavropoulos.
  test_document: "{title} : test recto verso"
  test_title: Test recto verso
  test_front: Imprimez les deux faces comme vous imprimerez les cartes. Tenez la feuille à contre-jour, l’autre face vers vous.
  test_back: >-
    Lisez, en millimètres, où la croix de l’autre face coupe chaque échelle. Si elle indique 2 en largeur et −1 en
    hauteur, générez les cartes avec `--back-offset 2,-1`.
  test_across: largeur
  test_down: hauteur

backgrounds:
  title: Historiques
  document: "{title} : historiques"
  die: d{sides}
  introduction: >-
    {Protagonist_the} avait une vie avant le voyage. Choisissez ensemble un **historique** dans les pages
    d’historiques, et reportez sur la fiche de personnage son **modificateur** pour chaque attribut. Il appartient au
    personnage, peu importe qui le joue.
  picking: >-
    {own, plural, =0 {Ne prenez aucun **mot-clé**} one {Prenez un **mot-clé**} other {Prenez # **mots-clés**}} dans votre
    historique{other, plural, =0 {} one {, {own, plural, =0 {mais prenez-en} other {et}} un dans un autre}
    other {, {own, plural, =0 {mais prenez-en} other {et}} # dans d’autres}}. Inscrivez chacun sous l’attribut
    **principal** de votre choix ; ceux qui l’accompagnent ne sont que des suggestions. Quand l’histoire apprend quelque
    chose {protagonist_to}, vous pouvez en faire un nouveau mot-clé.
  stat: Attribut
  core: principal
  tests: Ce qu’il couvre
  challenges: |
    ## Les défis

    Avant que {protagonist_the} ne joue une carte, {narrator_the} nomme l’attribut que le défi met à l’épreuve. Ajoutez son modificateur à la valeur de la carte jouée.{aces, select, yes { La règle {deck, select, custom {du rang le plus bas} other {des as}} s’en tient aux rangs imprimés, quel que soit le modificateur.} other {}}
  keyword_rule: >-
    {Narrator_the} peut aussi nommer un mot-clé, et dire que le défi est **réservé** à qui le possède, **lié** à ce
    mot-clé ou simplement **facilité** par lui. Cherchez alors le mot-clé sur la fiche :
  challenge: Défi
  without: Sans le mot-clé
  other_stat: Sous un autre attribut
  tested_stat: Sous l’attribut testé
  barred: Réservé
  tied: Lié
  boosted: Facilité
  impossible: impossible
  half: demi
  normal: normal
  double: double
  draws: >-
    Pour un **demi** ou un **double**, jouez votre carte, retournez aussi la première de la pioche et ajoutez le
    modificateur aux deux. Un demi garde le pire résultat, un double le meilleur. Défaussez la carte en plus. Seule
    compte l’enseigne de la carte jouée, qui peut vous valoir une amitié même si le défi est impossible.
  example: >-
    {Protagonist_the} a l’historique **{background}**, avec {modifier} en {stat} et le mot-clé *{keyword}* sous cet
    attribut. {Narrator_the} a joué {narrator_card}, qui vaut {narrator_value}, et nomme cet attribut et ce mot-clé :
    c’est un double. La carte de la main, {played}, totalise {played_total} et
    {played_wins, select, yes {l’emporte} other {perdrait}}. La pioche donne {turned}, qui totalise {turned_total} et
    {turned_wins, select, yes {l’emporte} other {perd}}. La meilleure compte : le défi est
    {won, select, yes {surmonté} other {perdu}}.
  played: Jouée
  turned: Retournée
  tangents_title: Les apartés
  tangents: |
    Un **aparté** est un aperçu de ce qui arrive, au loin, à des gens ou à des lieux que connaît {protagonist_the}. La scène en cours n’en est pas changée.

    **{own_trigger, select, yes {{when}} other {Après un sacrifice}}** : lancez un {die}. Sur un {least}{top, select, yes {} other { ou plus}}, il y a un aparté. Faites un jet sur {shared, select, yes {chaque table d’apartés{own, select, yes {, et un sur celle de votre historique} other {}}} other {la table de votre historique}}. Rapprochez les résultats et racontez en quelques phrases ce qu’ils signifient.{d66, select, yes { Pour un d66, lancez deux dés à six faces : l’un donne les dizaines, l’autre les unités.} other {}}
  compared: Les historiques comparés
  background: Historique
  keywords: Mots-clés
  keyword: Mot-clé
  suggested: Attributs suggérés
  modifier: Modificateur
  own_table: Apartés
  result: Résultat
  sheet: Fiche de personnage
  name: Nom

# What a buyer reads: the shop page, the words on its pictures, and the note in each download.
release:
  # The shop page.
  genre: Un jeu narratif sans meneur de jeu
  glance: En bref
  players: "**Joueurs :** {players}, sans meneur de jeu"
  time: "**Durée :** {time}, sans préparation"
  included: Contenu
  credits: Crédits
  # Headlines of the screenshots. Keep them short.
  shot_kit: Tout pour imprimer et jouer
  shot_rules: Les règles par l’exemple
  shot_cast: "{count, plural, one {# personnage} other {# personnages}} à rencontrer"
  shot_mat: Un tapis qui guide la partie
  shot_sheets: Une histoire bien à vous
  # Each download, on the shop page and at the top of its note. {paper} is A4 or US Letter.
  rulebook: "**Le livret de règles**, {pages, plural, one {# page} other {# pages}} à lire à l’écran. Commencez ici."
  print: >-
    **Le pack à imprimer sur papier {paper}** : le livret à plier, le questionnaire, le guide des
    cartes{backgrounds, select, yes {, les pages d’historiques} other {}} et le
    tapis{with_cards, select, yes {, avec des cartes illustrées à découper} other {}}.
  low_ink: "**Le pack économe en encre** : le pack à imprimer en noir et blanc, pour A4 et US Letter."
  accessible: "**Le pack accessible** : gros caractères, page web, livre numérique et texte brut."
  translation: "**Le jeu dans d’autres langues** : {languages}."
  virtual_table: "**Le pack pour table virtuelle** : les images des cartes et du tapis, pour Tabletop Simulator et ses semblables."
  # The note in each pack. Each of the next sentences stands under the name of a file.
  note_title: "{title} : mode d’emploi des fichiers"
  true_size: Imprimez à 100 % ou en « taille réelle », jamais en « ajuster à la page ». Le trait de contrôle du tapis doit mesurer 50 mm.
  which_paper: Prenez le dossier de votre papier, a4 ou letter. Le format US Letter est courant en Amérique du Nord, l’A4 ailleurs.
  file_rulebook: Les règles, à lire à l’écran.
  file_large_rulebook: Les règles en gros caractères. Lisez-les à l’écran, ou imprimez-les en recto verso, bord long.
  file_booklet: >-
    Les règles en livret. Imprimez en recto verso, bord court, puis pliez la pile et agrafez-la. Si votre imprimante ne
    fait que le recto, imprimez les pages impaires, retournez la pile sur son bord court et imprimez les pages paires.
  file_questionnaire: Imprimez-en un par partie, ou remplissez-le à l’écran.
  file_reference: Indique le personnage de chaque carte. Imprimez en recto verso, bord long.
  file_mat: Imprimez en recto simple, et étalez les feuilles au centre de la table.
  file_backgrounds: Imprimez en recto simple. La dernière page est la fiche de personnage.
  file_cards: >-
    {deck, select, custom {Le paquet propre à ce jeu.} other {Facultatif, car un jeu de cartes ordinaire suffit.}} Imprimez
    en recto simple, coupez selon les repères et glissez chaque carte dans un protège-carte, devant une carte quelconque.
  file_cards_with_backs: >-
    Les mêmes cartes avec leur dos, pour du papier épais. Imprimez en recto verso, bord long, et coupez selon les repères.
  file_html: Tout le jeu en une page web, pour un téléphone ou un lecteur d’écran. Elle fonctionne hors ligne.
  file_epub: Tout le jeu en livre numérique.
  file_text: Tout le jeu en texte brut.
  table_steps: >-
    Dans Tabletop Simulator, choisissez Objects, Components, Cards, Custom Deck. Donnez une planche comme face (Face) et
    l’image du dos comme dos (Back), puis saisissez les nombres indiqués pour cette planche. Empilez les planches d’un même paquet.
  file_deck: "Le paquet. Largeur {columns}, hauteur {rows}, nombre {count}."
  file_omens: "Les présages, en pile à part. Largeur {columns}, hauteur {rows}, nombre {count}."
  file_extras: "Les cartes de rôle et la carte X, à garder hors du paquet. Largeur {columns}, hauteur {rows}, nombre {count}."
  file_back: Le dos de toutes les cartes.
  file_table_mat: Une feuille du tapis. Chargez-la comme Custom Tile ou Custom Board.

# The web page, the e-book and the text file.
reflow:
  welcome: >-
    Il suffit qu’une personne lise ce livret à l’avance et explique chaque étape le moment venu. Une croix (†) signale
    l’un des [arbitrages](#rulings) de ce livret.
  look_up: Trouver une carte
  look_up_hint: Choisissez une carte pour voir son personnage.
  close: Fermer
  cover: Couverture
  accessibility: >-
    Le texte s’adapte à l’écran et peut être agrandi ou lu à voix haute. Les titres, les listes et les tableaux sont
    balisés, le sommaire est cliquable et les règles ne dépendent d’aucune image.
  record: "{label} : {value}"
  picture: "(Image : {description})"
  blank: (Écrivez votre réponse ici.)
