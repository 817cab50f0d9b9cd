# The rules chapters.

labels:
  protagonist: "{Protagonist}"
  ally: "{Ally}"
  narrator: "{Narrator}"
  counter: "{Counter}"
  track: "{Track}"
  turn: "{Turn}"
  turns: "{Turn_plural}"
  adversary: "{Adversary}"
  as_ally: "{bond, select, yes {{Ally}} other {Comme {ally}}}"
  as_adversary: "{bond, select, yes {{Adversary}} other {Comme {adversary}}}"
  card: Carte
  character: "{Character}"
  example: Exemple
  players: Joueurs
  time: Durée
  notes: Notes

length:
  each: >-
    {first, select, yes {{turns, plural, one {# {turn}} other {# {turn_plural}}} {players, plural, one {en solo} other
    {à # joueurs}}} other {{turns} à {players}}}
  line: >-
    {same, select, yes {{longest, plural, one {Comptez # {turn}.} other {Comptez # {turn_plural}.}}} other {Comptez
    {lengths}.}}
  hours: >-
    {same, select, yes {Environ {long, plural, =0.5 {une demi-heure} =1 {une heure} =1.5 {une heure et demie} other {#
    heures}}} other {{short, number} à {long, plural, one {# heure} other {# heures}}}}
  players: "{player_range, select, yes {{fewest} à {most}} other {{most}}}"

premise:
  title: L’histoire
  how: |
    ## Le principe

    *{title}* est un jeu narratif pour {player_range, select, yes {{fewest} à {most}} other {{most}}} personnes, sans meneur de jeu ni préparation. Ensemble, vous racontez un voyage, entrepris pour accomplir une mission, et vous incarnez à tour de rôle {protagonist_the}.{bond, select, yes { Un partenaire fait lui aussi toute la route.} other {}}

    À chaque {turn}, les cartes placent sur la route {protagonist_of} {bond, select, yes {{character_a} et quelque chose qui y tourne mal} other {quelqu’un qui aide et quelqu’un qui fait obstacle}}. Vous jouez la {bond, select, yes {scène} other {rencontre}}, puis une carte de plus dit comment elle tourne et si {bond, select, yes {elle rapproche les voyageurs} other {la personne venue en aide se joint au voyage}}. À l’arrivée, un dernier tirage décide du sort de la mission. Chaque {companion} améliore vos chances.
  need: |
    ## Le matériel

    - {deck, select,
      standard {Un jeu de 52 cartes, {jokers, plural, =0 {sans les jokers} one {plus un joker} other {plus # jokers}}.}
      tarot {Un tarot de 78 cartes{jokers, plural, =0 {} one {, et une autre carte qui servira de joker} other {, et # autres cartes qui serviront de jokers}}.}
      other {Le paquet de {cards} cartes propre à ce jeu{jokers, plural, =0 {} one {, et son joker} other {, et ses # jokers}}.}}
    - Deux pions ou pièces : l’un pour la jauge {counter_some}, l’autre pour compter les {turn_plural}.{start, plural, =6 { Un dé à six faces peut aussi tenir le compte.} other {}}
    - Le questionnaire, le guide des cartes et le tapis de ce jeu, et de quoi écrire.{also_alone, select, yes { En solo, ajoutez le journal.} other {}}{backgrounds, select, yes {
    - Les pages d’historiques{dice_count, plural, =0 {} one { et un {dice}} other { et ces dés : {dice}}}.} other {}}

safety:
  title: Jouer en confiance
  text: |
    Nul ne sait où ira une histoire improvisée, et elle peut toucher un point sensible. Les personnes comptent plus que le récit. Avant la mise en place, lisez ces quatre outils à voix haute et convenez de vous en servir. Personne n’a jamais à se justifier d’y recourir.

    **Lignes et voiles.** Une *ligne* est un sujet qui reste hors de l’histoire. Un *voile* peut survenir, mais hors champ : la scène s’interrompt et reprend après. Invitez chacun à donner les siens, de vive voix ou par écrit, et notez-les sur le questionnaire. Ajoutez-en quand vous voulez.

    **La carte X.** Tracez un X sur un papier et laissez-le à portée de tous. Quand quelqu’un le touche, ce qui vient d’arriver est retiré de l’histoire. Remplacez-le et poursuivez.

    **Script Change.** Chacun peut dire *pause* pour souffler, *retour* pour raconter un moment autrement, ou *avance rapide* pour le passer.

    **La porte ouverte.** Chacun peut quitter la table, une minute ou toute la soirée.{fewest, plural, =1 {} other { S’il reste moins de # personnes, arrêtez ou passez au dénouement.}}

    Après la partie, prenez quelques minutes pour vous demander comment chacun l’a vécue.

setup:
  title: Mise en place
  steps: |
    1. Installez le tapis, et posez le guide des cartes à portée de tous.{deck, select, tarot {
    1. Retirez les 22 arcanes majeurs. Mélangez-les et formez-en une pile à part, face cachée : ce sont les **présages**.} other {}}
    1. Mélangez {deck, select, tarot {les 56 autres cartes} other {le paquet}}{jokers, plural, =0 {} one { avec le joker} other { avec les jokers}} et distribuez **{hand, plural, one {une carte} other {# cartes}}** à chacun. Gardez votre main secrète. Le reste forme la pioche, face cachée ; laissez à côté une place pour la défausse.
    1. Placez la **jauge {counter_some} sur {start}**, et le pion des {turn_plural} sur 1.
    1. Ne posez rien sur {track_the} : c’est là, près de la pioche ou sur le tapis, que vous alignerez les {companion_plural} {bond, select, yes {que partageront les voyageurs} other {qui vous rejoindront}}.
    1. Convenez de la durée du voyage, en {turn_plural},† et notez-la sur le questionnaire.
    1. Répondez ensemble au [questionnaire](#questionnaire).{backgrounds, select, yes {
    1. Choisissez [un historique](#backgrounds) pour {protagonist_the}.} other {}}
    1. Décidez qui jouera {protagonist_the} en premier. {table, select, two {L’autre personne jouera à la fois {ally_the} et {narrator_the}.} other {La personne à sa gauche jouera {ally_the}, et la suivante {narrator_the}.}}†
  length_title: Combien de temps dure le voyage ?
  length: >-
    {same, select, yes {Nous conseillons {longest, plural, one {# {turn}} other {# {turn_plural}}}{player_range, select,
    yes {, quel que soit le nombre de joueurs} other {}}.} other {Le tableau propose une durée pour chaque taille de
    groupe.}} Rien ne pèse davantage sur vos chances : un long voyage offre plus d’occasions de gagner des
    {companion_plural}, mais aussi de perdre des points {counter_some}.
  counter_title: "{Counter}"
  counter: >-
    Vous partagez une même jauge {counter_some}. Elle commence à {start} et baisse de 1 chaque fois que
    {protagonist_the} {several, select, yes {échouent} other {échoue}} face à un défi. À 0, le voyage s’achève avant
    l’heure.

questionnaire:
  title: Le questionnaire
  document: "{title} : questionnaire"
  introduction: >-
    Avant le départ, donnez corps {protagonist_to}{bond, select, yes {, à {several, select, yes {leur} other {son}}
    partenaire} other {}} et à {several, select, yes {leur} other {son}} monde. L’un après l’autre, lisez une question à
    voix haute, proposez une réponse et laissez {table, select, two {l’autre} other {les autres}} l’enrichir. Une ou
    deux phrases suffisent. Notez les réponses sur le questionnaire et gardez-le en vue : le premier rôle passe de main
    en main, et c’est ainsi qu’il restera le même.
  marks: >-
    {judged, select, yes {Les réponses marquées reviennent au [dénouement](#ending) : choisissez des enjeux qu’une
    histoire peut trancher.} other {}}
  name: >-
    Comment {several, select, yes {s’appellent} other {s’appelle}} {protagonist_the}, et quelle est {several, select,
    yes {leur} other {son}} allure ?
  weakness: Quelle faiblesse ou quelle contrainte freine {protagonist_the} ?
  world: Qu’est-ce que ce monde a d’étrange, de précieux ou de dangereux ? Chacun ajoute un détail.
  mission: >-
    Quel est le plan {protagonist_of} pour atteindre {several, select, yes {leur} other {son}} but, et pourquoi faut-il
    un voyage ?
  partner: Qui est le partenaire {protagonist_of} pour tout le voyage, et qu’est-ce qui les lie ?
  sum_up_partner: En une phrase, qui est le partenaire {protagonist_of} ?
  sum_up_weakness: >-
    En une phrase, quelle est la faiblesse ou la contrainte que {several, select, yes {devront} other {devra}} affronter
    {protagonist_the} ?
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
    {table, select, two {Il y a trois rôles, et vous êtes deux : une personne tient le premier, l’autre les deux suivants. Échangez après chaque {turn}.} other {Personne ne garde un rôle longtemps. Il y en a trois et, après chaque {turn}, ils passent au joueur suivant dans le sens horaire.}} Vous gardez votre main.† Personne ne joue contre personne : choisissez la carte qui fera la meilleure histoire.

    ## {Protagonist}

    Vous prêtez votre voix à qui fait le voyage : {several, select, yes {leurs pensées, leurs paroles et leurs actes} other {ses pensées, ses paroles et ses actes}} sont à vous. D’autres tiennent ce rôle avant et après vous ; restez donc fidèle au questionnaire et à ce que l’histoire a déjà montré. C’est vous qui jouez la carte qui résout la scène.

    ## {Ally}

    {bond, select, yes {Vous incarnez le partenaire né du questionnaire, qui voyage avec {protagonist_the} du début à la fin. Votre carte est {character_the} où la route les a menés, et son amorce dit ce qu’il y voit. Donnez-lui ici une envie, et laissez-la paraître.} other {Vous incarnez {character_the} de votre carte, qui croise {protagonist_the} en chemin et {several, select, yes {leur} other {lui}} vient en aide jusqu’à la fin de la scène. Donnez-lui une voix, et sa propre raison de prêter main-forte.}}

    ## {Narrator}

    Vous décrivez le décor, le ciel, la foule et les suites de chaque acte : tout, sauf ce que pensent et font {protagonist_the} et {bond, select, yes {le partenaire} other {{character_the} {ally_of}}}. {bond, select, yes {Votre carte dit ce qui tourne mal : c’est **{adversary_the}**. Amenez cela là où sont les voyageurs, et faites-en un défi.} other {{Character_the} de votre carte vous revient aussi : c’est **{adversary_the}**. Servez-vous-en pour dresser un défi sur la route.}}{bystanders, select, yes {

    ## Les autres

    À quatre ou plus, il y a toujours quelqu’un sans rôle. Si c’est vous, suggérez des détails, posez des questions et faites parler les figurants{bond, select, yes {} other {, ainsi que les {companion_plural} qui sont déjà du voyage}}.} other {}}

turn:
  title: À chaque {turn}
  steps: |
    Chaque {turn} est un bout du voyage, raconté en une seule scène. Celle-ci peut couvrir une heure comme une saison.

    {deck, select, tarot {1. **Révélez un présage.** Retournez la première carte des présages et {omens, select, yes {lisez son texte dans le guide des cartes. Laissez-le} other {regardez son image. Laissez-la}} teinter la scène. Les présages utilisés ne vont pas à la défausse ; remélangez-les s’il n’en reste plus.
    } other {}}1. **{Ally_the} joue une carte** face visible,† la cherche dans le guide des cartes et lit son entrée à voix haute.{bond, select, yes { C’est là que se passe la scène, et l’amorce marquée « {Ally} » est celle du partenaire.} other {}}{table, select, two { Piochez aussitôt, puisque vous jouez aussi la carte suivante.} other {}}
    1. **{Narrator_the} joue une carte** {secret, select, yes {face cachée et la consulte à l’abri des regards : c’est {adversary_the}. Son nom trahirait son rang ; n’en montrez que des signes (un bruit, une trace, une rumeur) tant que la carte n’est pas retournée.†} other {face visible et la cherche aussi : c’est {adversary_the}.}}{bond, select, yes { Seule compte l’amorce marquée « {Adversary} », adaptée à l’endroit.} other {}}
    1. **Jouez la scène.** {Narrator_the} plante le décor. Laissez {protagonist_the} {bond, select, yes {et le partenaire se parler} other {rencontrer {character_the} {ally_of}}}, puis les ennuis grandir. Parlez dans votre rôle, posez-vous des questions et rebondissez sur les réponses.
    1. **{Protagonist_the} {several, select, yes {jouent} other {joue}} une carte** quand la scène culmine, ou dès que l’histoire le demande. {secret, select, yes {Alors seulement, {narrator_the} retourne la sienne. } other {}}[Résolvez la scène](#resolution) et racontez-en l’issue ensemble.
    1. **Rangez et {table, select, two {échangez} other {passez les rôles}}.** Défaussez les cartes jouées,† sauf celles qui vont sur {track_the}. Avancez le pion des {turn_plural}, {table, select, two {échangez les rôles} other {passez les rôles dans le sens horaire}}, et recommencez.

    Chaque fois que vous jouez une carte de votre main, piochez pour revenir à {hand, plural, one {une carte} other {# cartes}}. Si la pioche est vide, mélangez la défausse.†
  advice_title: En panne d’idées ?
  advice: >-
    Partez de l’amorce proposée pour votre carte. Demandez-vous qui attend quoi {protagonist_of}, ici et maintenant. Dès
    que la table sait ce qu’il y a à gagner et à perdre, il est temps de jouer la dernière carte.
  two: |
    ## À deux

    Une personne joue {protagonist_the}, l’autre à la fois {ally_the} et {narrator_the}.† Celle-ci joue la carte {ally_of}, pioche, joue celle {narrator_of}, pioche encore, et prête sa voix aux deux. Échangez après chaque {turn}, en gardant vos mains.
  alone: |
    ## En solo

    Ne distribuez qu’une main, celle {protagonist_of}.† À chaque {turn}, retournez la première carte de la pioche pour {ally_the} et {secret, select, yes {posez la suivante face cachée, sans la voir, pour {narrator_the} : inventez-en les signes, et découvrez ce qu’ils cachaient après avoir joué} other {la suivante pour {narrator_the}}}. Écrivez la scène dans le journal jusqu’à son apogée, puis jouez une carte et écrivez la fin. Ce que les règles laissent à la table, c’est vous qui en décidez.

resolution:
  title: Résoudre une scène
  text: |
    La carte que {several, select, yes {jouent} other {joue}} {protagonist_the} répond à deux questions distinctes. Posez toujours les deux : une scène peut mal tourner et {bond, select, yes {rapprocher quand même les voyageurs} other {vous valoir quand même une amitié}}.

    ## Le défi est-il surmonté ?

    Comparez sa **valeur** à celle de la carte {narrator_of}. {deck, select,
      standard {Le valet vaut 11, la dame 12 et le roi 13.}
      tarot {Le valet vaut 11, le cavalier 12, la dame 13 et le roi 14.}
      other {À partir de 1, les rangs sont {ranks}.}}{backgrounds, select, yes { Votre [historique](#backgrounds) peut changer le résultat.} other {}}

    - **Supérieure :** {protagonist_the} {several, select, yes {surmontent} other {surmonte}} le défi, ou un événement heureux survient, ou les deux.
    - **Égale ou inférieure :** {protagonist_the} s’en {several, select, yes {tirent} other {tire}} de justesse, ou un malheur survient, ou les deux. **Perdez 1 point {counter_some}.** Une égalité est toujours un échec.{tangents, select, yes {{sacrifices, select, yes {} other { Lancez ensuite le dé pour [un aparté](#tangents).}}} other {}}

    ## {bond, select, yes {Partagent-ils {companion_a} ?} other {Gagnez-vous {companion_a} ?}}

    Comparez l’**enseigne**{deck, select, standard { (cœur, carreau, pique ou trèfle)} tarot { (coupes, deniers, épées ou bâtons)} other {, c’est-à-dire la famille,}} à celle de la carte {ally_of}. Si c’est la même, {bond, select, yes {{protagonist_the} et le partenaire partagent {companion_a} : racontez ce qui passe entre eux, et posez cette carte face visible sur {track_the}. Sinon, ils repartent sur un non-dit.} other {{character_the} se joint au voyage comme {companion} : posez sa carte face visible sur {track_the}. Sinon, les chemins se séparent.}}{by_suit, select, yes {} other { La même couleur ne suffit pas{by_rank, select, yes {} other { : elle indique seulement ce que la carte représente}}.}}
  aces_title: "{deck, select, custom {La plus faible bat les plus fortes} other {Les as}}"
  aces: >-
    {deck, select, custom {Le rang le plus bas, {lowest}, vaut 1, mais il bat {courts}, peu importe qui le joue. Contre
    tout autre rang, ce n’est qu’un 1.} other {L’as vaut 1 et perd contre toute carte du 2 au 10. Mais il bat toute
    figure ({courts}), peu importe qui le joue.}}
  sacrifice: |
    ## {Sacrifice_the}

    Au lieu d’une carte de {several, select, yes {leur} other {sa}} main, {protagonist_the} {several, select, yes {peuvent} other {peut}} jouer {companion_a} dont la carte est face visible sur {track_the}. C’est {sacrifice_a}. {bond, select, yes {Les voyageurs puisent dans ce qu’ils ont partagé là-bas : racontez en quoi cela les aide à présent.} other {{Character_the} donne tout pour la cause. Racontez comment, et laissez à cet instant tout son poids.}}

    La carte garde sa valeur : elle peut donc perdre. {sacrifice_recruits, select, yes {Elle garde aussi son enseigne : si c’est la bonne, vous gagnez {companion_a} de plus.} other {Elle ne vous fait jamais gagner {companion_a}, même si l’enseigne est la bonne.}}† Ne piochez pas, puisque aucune carte n’a quitté votre main. Retournez-la face cachée sur {track_the} : elle ne peut plus être jouée, mais compte toujours au dénouement.{tangents, select, yes { Lancez ensuite le dé pour [un aparté](#tangents).} other {}}
  jokers: >-
    Un joker se garde en main comme toute autre carte, et se joue quand votre rôle en demande une. Montrez-le aussitôt
    et appliquez son texte. Puis écartez-le pour de bon, complétez votre main et rejouez. Un joker retourné depuis la
    pioche, comme au dénouement, n’a aucun effet : écartez-le et retournez une autre carte.
  which_joker: >-
    {deck, select, standard {{jokers, plural, one {N’importe quel joker d’un jeu ordinaire convient.} =2 {Dans un jeu
    ordinaire, le joker rouge, ou le plus coloré, est **{first}**, et l’autre **{second}**. S’ils se ressemblent,
    écrivez les noms dessus.} other {Prenez les jokers de plusieurs jeux, ou des cartes en trop, et écrivez son nom sur
    chacun.}}} tarot {Écrivez le nom de chaque joker sur la carte qui en tient lieu.} other {}}

conditions:
  mission: "{Protagonist_the} {several, select, yes {ont} other {a}} accompli la mission."
  weakness: "{Protagonist_the} {several, select, yes {ont affronté leur} other {a affronté sa}} faiblesse."
  counter: >-
    {least, plural, =1 {{again, select, yes {S’il reste des points {counter_some}, une seconde carte.} other {Il reste
    au moins 1 point {counter_some}.}}} other {Il reste au moins # points {counter_some}.}}
  companions: Vous avez au moins {least, plural, one {{companion_a}} other {# {companion_plural}}}.
  story: La table juge que c’est mérité.

ending:
  title: La fin du voyage
  when: >-
    Le voyage s’achève au terme des {turn_plural} dont vous avez convenu, ou quand l’histoire est manifestement arrivée
    à bon port. Il s’achève aussi si la jauge {counter_some} tombe à 0 : terminez d’abord la scène (l’enseigne compte
    encore), puis tirez le dénouement comme d’habitude.
  score: >-
    **Comptez votre score.** Chaque carte sur {track_the} vaut 1{sacrifices, select, yes {, qu’elle soit face visible ou
    face cachée} other {}}.
  draw: >-
    **Tirez dans la pioche.** Retournez une carte{conditions, plural, =0 {.} one {, et une de plus si ceci est vrai :}
    other {, et une de plus par condition remplie :}}
  judged: "{judged, select, yes {Cochez ce qui a été fait dans l’histoire ; le tirage dira si cela dure.†} other {}}"
  compare: >-
    **Trouvez la difficulté.** C’est la valeur de {conditions, plural, =0 {cette carte.} other {la plus basse des cartes
    tirées : chaque carte en plus vous aide donc.}}{aces, select, yes { Ici, {deck, select, custom {le rang le plus bas}
    other {l’as}} vaut toujours 1.†} other {}} Comparez-lui votre score. En dessous de 2, aucun succès n’est possible,
    et 0 échoue toujours.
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

    L’un après l’autre, racontez la suite en quelques phrases. La dernière personne à avoir joué {protagonist_the} commence{table, select, two {} other {, puis la parole passe à gauche}}.† Continuez jusqu’à ce que chaque {companion} ait eu droit à une phrase{sacrifices, select, yes {, même si sa carte est face cachée} other {}}.{bond, select, yes { Terminez par ce que deviennent les voyageurs.} other {}} Puis refermez le livre.

characters:
  title: Les {character_plural}
  introduction: >-
    {by_suit, select, yes {Chaque carte est {character_a} à part entière.} other {{by_rank, select, yes {Le rang d’une
    carte suffit à dire} other {Le rang et la couleur d’une carte disent}} ce qu’elle représente{doubles, select, yes
    { : {character_a} peut donc revenir.†} other {.}}}} {bond, select, yes {Chaque entrée a deux faces : ce que le
    partenaire y voit, quand la carte est celle {ally_of}, et ce qui tourne mal, quand c’est celle {narrator_of}.} other
    {Chacun peut aider comme gêner, et personne n’est vraiment mauvais : {adversary_a} veut simplement quelque chose qui
    contrarie vos plans.}} Plus la carte est haute, plus elle est coriace. Les amorces sont là pour vous lancer ; si
    vous avez une meilleure idée, suivez-la.

rulings:
  title: Arbitrages
  text: |
    *Guided by the Sun* laisse certains points à l’appréciation de la table. Voici les réponses de ce livret, pour vous éviter de chercher les vôtres. Changez celles que vous voulez, si vous êtes d’accord.

    {table, select, two {**Qui joue quoi ?** Une personne joue {protagonist_the}, l’autre {ally_the} et {narrator_the}. Chacun garde sa main quand vous échangez.} other {**Qui s’assoit où ?** {Ally_the} est à gauche {protagonist_of}, puis vient {narrator_the}. Chacun garde sa main quand les rôles tournent.}}{also_two, select, yes { À deux, une personne joue {protagonist_the} et l’autre tient les deux autres rôles.} other {}}{also_alone, select, yes { En solo, vous tenez la main {protagonist_of}, et la pioche donne les deux autres cartes.} other {}}

    **Quelle carte vient en premier ?** Celle {ally_of}, puis celle {narrator_of}.{secret, select, yes {

    **Que dit-on d’une carte face cachée ?** Des signes, rien de plus. Un nom trahirait le rang : il attend que la carte soit retournée.} other {}}

    **Où vont les cartes jouées ?** Dans une seule défausse. Quand la pioche est vide, mélangez la défausse pour en former une nouvelle. Les cartes posées sur {track_the} n’y retournent jamais.

    **Combien de temps dure le voyage ?** Décidez-en avant de commencer. {lengths}{sacrifices, select, yes {

    **Peut-on gagner {companion_a} par {sacrifice_a} ?** {sacrifice_recruits, select, yes {Oui, si l’enseigne est la même.} other {Non, même si l’enseigne est la bonne.}}} other {}}{aces, select, yes {

    **Que vaut {deck, select, custom {le rang le plus bas} other {l’as}} au dénouement ?** Toujours 1 : c’est donc la meilleure carte à tirer.{backgrounds, select, yes {

    **Un modificateur y change-t-il quelque chose dans une scène ?** Pas contre les rangs qu’il bat. Contre tout autre, les totaux décident.} other {}}} other {}}{keywords, select, yes {

    **Quel mot-clé compte ?** Tout mot-clé que la table juge pertinent pour le savoir-faire demandé.} other {}}{doubles, select, yes {

    {bond, select, yes {**Et si {character_a} revient ?** La route y ramène, ou mène à un endroit tout pareil. Dites ce qui a changé.} other {**Et si {character_a} rencontre son autre carte ?** Ce sont des parents, des rivaux ou des doubles, et tous deux peuvent vous rejoindre. Cela n’a rien de rare.}}} other {}}{judged, select, yes {

    **Qui décide de ce qui est accompli ou affronté ?** {table, select, two {Vous deux, d’un commun accord} other {La table, à la majorité}}. Il suffit que cela ait eu lieu dans l’histoire ; le tirage dira si cela dure.} other {}}

    **Qui commence l’épilogue ?** La dernière personne à avoir joué {protagonist_the}, puis {table, select, two {l’autre} other {celle à sa gauche}}. Chaque {companion} a droit à une phrase.

    **Et si {character_a} dérange ?** Si quelqu’un préfère s’en passer, défaussez la carte, piochez-en une autre et rejouez. Cela ne coûte rien.

odds:
  title: Les probabilités
  introduction: >-
    Pour qui aime savoir : vos chances au dénouement, en pourcentage, quand les cartes viennent d’un paquet complet.
    Cherchez votre score à gauche et le nombre de cartes tirées en haut. Le premier nombre est celui du succès, le
    second celui du doux-amer ; le reste est l’échec.
  score: Score
  cards: "{count, plural, one {# carte} other {# cartes}}"

# A game for one player only prints these in place of the passages with the same keys.
alone:
  premise:
    how: |
      ## Le principe

      *{title}* est un jeu narratif pour une personne et un journal, sans préparation. Vous écrivez un voyage, entrepris pour accomplir une mission, et vous incarnez {protagonist_the}.{bond, select, yes { Un partenaire fait lui aussi toute la route.} other {}}

      À chaque {turn}, les cartes placent sur la route {protagonist_of} {bond, select, yes {{character_a} et quelque chose qui y tourne mal} other {quelqu’un qui aide et quelqu’un qui fait obstacle}}. Vous écrivez la {bond, select, yes {scène} other {rencontre}}, puis une carte de plus dit comment elle tourne et si {bond, select, yes {elle rapproche les voyageurs} other {la personne venue en aide se joint au voyage}}. À l’arrivée, un dernier tirage décide du sort de la mission. Chaque {companion} améliore vos chances.
    need: |
      ## Le matériel

      - {deck, select,
        standard {Un jeu de 52 cartes, {jokers, plural, =0 {sans les jokers} one {plus un joker} other {plus # jokers}}.}
        tarot {Un tarot de 78 cartes{jokers, plural, =0 {} one {, et une autre carte qui servira de joker} other {, et # autres cartes qui serviront de jokers}}.}
        other {Le paquet de {cards} cartes propre à ce jeu{jokers, plural, =0 {} one {, et son joker} other {, et ses # jokers}}.}}
      - Deux pions ou pièces : l’un pour la jauge {counter_some}, l’autre pour compter les {turn_plural}.{start, plural, =6 { Un dé à six faces peut aussi tenir le compte.} other {}}
      - Le questionnaire, le guide des cartes, le journal et le tapis de ce jeu, et de quoi écrire.{backgrounds, select, yes {
      - Les pages d’historiques{dice_count, plural, =0 {} one { et un {dice}} other { et ces dés : {dice}}}.} other {}}
  safety:
    text: |
      Une histoire peut toucher un point sensible, même quand c’est vous qui l’écrivez. Vous comptez plus que le récit, et ces outils sont là à tout instant.

      **Lignes et voiles.** Une *ligne* est un sujet qui reste hors de l’histoire. Un *voile* peut survenir, mais hors champ : la scène s’interrompt et reprend après. Notez les vôtres sur le questionnaire, et ajoutez-en quand vous voulez.

      **La carte X.** S’il arrive quelque chose dont vous ne voulez pas, rayez-le. Remplacez-le et poursuivez.

      **Script Change.** Faites une *pause* pour souffler, un *retour* pour écrire un passage autrement, ou une *avance rapide* pour le passer.

      **La porte ouverte.** Refermez le journal quand vous voulez, une minute ou pour de bon. Notez où en sont les cartes : le voyage attendra.
  setup:
    steps: |
      1. Installez le tapis, et posez le guide des cartes et le journal à côté.{deck, select, tarot {
      1. Retirez les 22 arcanes majeurs. Mélangez-les et formez-en une pile à part, face cachée : ce sont les **présages**.} other {}}
      1. Mélangez {deck, select, tarot {les 56 autres cartes} other {le paquet}}{jokers, plural, =0 {} one { avec le joker} other { avec les jokers}} et prenez **{hand, plural, one {une carte} other {# cartes}}** en main. Le reste forme la pioche, face cachée ; laissez à côté une place pour la défausse.
      1. Placez la **jauge {counter_some} sur {start}**, et le pion des {turn_plural} sur 1.
      1. Ne posez rien sur {track_the} : c’est là, près de la pioche ou sur le tapis, que vous alignerez les {companion_plural} {bond, select, yes {que partageront les voyageurs} other {qui vous rejoindront}}.
      1. Décidez de la durée du voyage, en {turn_plural},† et notez-la sur le questionnaire.
      1. Répondez au [questionnaire](#questionnaire).{backgrounds, select, yes {
      1. Choisissez [un historique](#backgrounds) pour {protagonist_the}.} other {}}
    counter: >-
      Vous avez une jauge {counter_some}. Elle commence à {start} et baisse de 1 chaque fois que {protagonist_the}
      {several, select, yes {échouent} other {échoue}} face à un défi. À 0, le voyage s’achève avant l’heure.
  questionnaire:
    introduction: >-
      Avant le départ, donnez corps {protagonist_to}{bond, select, yes {, à {several, select, yes {leur} other {son}}
      partenaire} other {}} et à {several, select, yes {leur} other {son}} monde. Une ou deux phrases suffisent. Notez
      les réponses sur le questionnaire et gardez-le en vue : quand vous ne saurez plus que faire, elles vous le diront.
    world: Qu’est-ce que ce monde a d’étrange, de précieux ou de dangereux ? Donnez trois détails.
    length: Durée, en {turn_plural}
  roles:
    text: |
      L’histoire a trois voix, et vous les écrivez toutes. Votre main est celle {protagonist_of} ; la pioche choisit les cartes des deux autres.†

      ## {Protagonist}

      Vous prêtez votre voix à qui fait le voyage : {several, select, yes {leurs pensées, leurs paroles et leurs actes} other {ses pensées, ses paroles et ses actes}} sont à vous. Restez fidèle au questionnaire et à ce que l’histoire a déjà montré. C’est vous qui jouez la carte qui résout la scène.

      ## {Ally}

      {bond, select, yes {Vous incarnez le partenaire né du questionnaire, qui voyage avec {protagonist_the} du début à la fin. La carte de ce rôle est {character_the} où la route les a menés, et son amorce dit ce qu’il y voit. Donnez-lui ici une envie, et laissez-la paraître.} other {Vous incarnez {character_the} de la carte de ce rôle, qui croise {protagonist_the} en chemin et {several, select, yes {leur} other {lui}} vient en aide jusqu’à la fin de la scène. Donnez-lui une voix, et sa propre raison de prêter main-forte.}}

      ## {Narrator}

      Vous décrivez le décor, le ciel, la foule et les suites de chaque acte : tout, sauf ce que pensent et font {protagonist_the} et {bond, select, yes {le partenaire} other {{character_the} {ally_of}}}. {bond, select, yes {La carte de ce rôle dit ce qui tourne mal : c’est **{adversary_the}**. Amenez cela là où sont les voyageurs, et faites-en un défi.} other {{Character_the} de la carte de ce rôle vous revient aussi : c’est **{adversary_the}**. Servez-vous-en pour dresser un défi sur la route.}}
  turn:
    steps: |
      Chaque {turn} est un bout du voyage, raconté en une seule scène. Celle-ci peut couvrir une heure comme une saison.

      {deck, select, tarot {1. **Révélez un présage.** Retournez la première carte des présages et {omens, select, yes {lisez son texte dans le guide des cartes. Laissez-le} other {regardez son image. Laissez-la}} teinter la scène. Les présages utilisés ne vont pas à la défausse ; remélangez-les s’il n’en reste plus.
      } other {}}1. **Retournez une carte de la pioche pour {ally_the}**† et cherchez-la dans le guide des cartes.{bond, select, yes { C’est là que se passe la scène, et l’amorce marquée « {Ally} » est celle du partenaire.} other {}}
      1. {secret, select, yes {**Posez une carte pour {narrator_the}** face cachée, sans la regarder : c’est {adversary_the}. Inventez-en les signes (un bruit, une trace, une rumeur) ; vous saurez ce qu’ils cachaient en la retournant.†} other {**Retournez-en une pour {narrator_the}** et cherchez-la aussi : c’est {adversary_the}.}}{bond, select, yes { Seule compte l’amorce marquée « {Adversary} », adaptée à l’endroit.} other {}}
      1. **Écrivez la scène** dans le journal, en commençant par le décor. Laissez {protagonist_the} {bond, select, yes {et le partenaire se parler} other {rencontrer {character_the} {ally_of}}}, puis les ennuis grandir.
      1. **Jouez une carte de votre main** pour {protagonist_the} quand la scène culmine, ou dès que l’histoire le demande. {secret, select, yes {Alors seulement, retournez celle {narrator_of}. } other {}}[Résolvez la scène](#resolution) et écrivez-en l’issue.
      1. **Rangez.** Défaussez les cartes jouées,† sauf celles qui vont sur {track_the}. Avancez le pion des {turn_plural} et recommencez.

      Chaque fois que vous jouez une carte de votre main, piochez pour revenir à {hand, plural, one {une carte} other {# cartes}}. Si la pioche est vide, mélangez la défausse.†
    advice: >-
      Partez de l’amorce proposée pour chaque carte. Demandez-vous qui attend quoi {protagonist_of}, ici et maintenant.
      Dès que vous savez ce qu’il y a à gagner et à perdre, il est temps de jouer la dernière carte.
  resolution:
    jokers: >-
      Un joker se garde en main comme toute autre carte, et se joue quand vient le moment de la vôtre. Appliquez son
      texte. Puis écartez-le pour de bon, complétez votre main et rejouez. Un joker retourné depuis la pioche, comme au
      dénouement, n’a aucun effet : écartez-le et retournez une autre carte.
  conditions:
    story: Vous jugez que c’est mérité.
  ending:
    when: >-
      Le voyage s’achève au terme des {turn_plural} dont vous avez décidé, ou quand l’histoire est manifestement arrivée
      à bon port. Il s’achève aussi si la jauge {counter_some} tombe à 0 : terminez d’abord la scène (l’enseigne compte
      encore), puis tirez le dénouement comme d’habitude.
    epilogue: |
      ## L’épilogue

      Écrivez la suite : c’est la dernière page du journal. Continuez jusqu’à ce que chaque {companion} ait eu droit à une phrase{sacrifices, select, yes {, même si sa carte est face cachée} other {}}.{bond, select, yes { Terminez par ce que deviennent les voyageurs.} other {}} Puis refermez le livre.
  rulings:
    text: |
      *Guided by the Sun* laisse certains points à votre appréciation. Voici les réponses de ce livret, pour vous éviter de chercher les vôtres. Changez celles que vous voulez.

      **Qui choisit les autres cartes ?** La pioche. Votre main ne sert que pour {protagonist_the}.

      **Quelle carte vient en premier ?** Celle {ally_of}, puis celle {narrator_of}.{secret, select, yes {

      **Que dit-on d’une carte face cachée ?** Des signes, rien de plus. Un nom trahirait le rang : il attend que la carte soit retournée.} other {}}

      **Où vont les cartes jouées ?** Dans une seule défausse. Quand la pioche est vide, mélangez la défausse pour en former une nouvelle. Les cartes posées sur {track_the} n’y retournent jamais.

      **Combien de temps dure le voyage ?** Décidez-en avant de commencer. {lengths}{sacrifices, select, yes {

      **Peut-on gagner {companion_a} par {sacrifice_a} ?** {sacrifice_recruits, select, yes {Oui, si l’enseigne est la même.} other {Non, même si l’enseigne est la bonne.}}} other {}}{aces, select, yes {

      **Que vaut {deck, select, custom {le rang le plus bas} other {l’as}} au dénouement ?** Toujours 1 : c’est donc la meilleure carte à tirer.{backgrounds, select, yes {

      **Un modificateur y change-t-il quelque chose dans une scène ?** Pas contre les rangs qu’il bat. Contre tout autre, les totaux décident.} other {}}} other {}}{keywords, select, yes {

      **Quel mot-clé compte ?** Tout mot-clé que vous jugez pertinent pour le savoir-faire demandé.} other {}}{doubles, select, yes {

      {bond, select, yes {**Et si {character_a} revient ?** La route y ramène, ou mène à un endroit tout pareil. Dites ce qui a changé.} other {**Et si {character_a} rencontre son autre carte ?** Ce sont des parents, des rivaux ou des doubles, et tous deux peuvent vous rejoindre. Cela n’a rien de rare.}}} other {}}{judged, select, yes {

      **Qui décide de ce qui est accompli ou affronté ?** Vous. Il suffit que cela ait eu lieu dans l’histoire ; le tirage dira si cela dure.} other {}}

      **Que mettre dans l’épilogue ?** Ce que vous voulez. Chaque {companion} a droit à une phrase.

      **Et si {character_a} dérange ?** Défaussez la carte et retournez-en une autre. Cela ne coûte rien.
  script:
    introduction: Voici tout le jeu en bref. Le reste du livret le reprend pas à pas.
    text: |
      Vous allez inventer une histoire et l’écrire. Personne n’a besoin de la lire, et vous ne pouvez pas vous tromper. Elle suit {protagonist_the}{bond, select, yes { et un partenaire} other {}} dans un voyage, avec une mission à accomplir au bout.

      Vous l’écrivez scène par scène. Chacune commence par deux cartes de la pioche, l’une pour {ally_the}, l’autre pour {narrator_the}. {bond, select, yes {{Ally_the} parle pour le partenaire, et sa carte dit où vous êtes.} other {La carte {ally_of} est quelqu’un qui aide.}} {Narrator_the} décrit le monde, et sa carte est {bond, select, yes {ce qui tourne mal} other {quelqu’un qui barre la route}}.{secret, select, yes { Pour l’instant, elle reste face cachée.} other {}}

      Écrivez ensuite ce qu’on voit, ce qu’on dit, ce qu’on tente. Quand l’enjeu est clair, {protagonist_the} {several, select, yes {jouent} other {joue}} une carte, et vous regardez deux choses.

      D’abord, la valeur.{backgrounds, select, yes { Un historique peut l’augmenter.} other {}} Si elle dépasse celle {narrator_of}, tout se passe bien. Sinon, cela se passe mal, et vous perdez 1 point {counter_some}. Vous en avez {start}, et à 0 le voyage est fini.

      Ensuite, l’enseigne. Si c’est celle {ally_of}, {bond, select, yes {les voyageurs partagent {companion_a}} other {vous gagnez {companion_a}}}, succès ou non, et vous gardez cette carte.{sacrifices, select, yes { Dans un mauvais pas, une carte gardée peut être rejouée une fois. C’est {sacrifice_a}.} other {}}

      À la fin, vous retournez {conditions, plural, =0 {une carte} other {quelques cartes, davantage si le voyage s’est bien passé}}. Pour réussir, le nombre de vos {companion_plural} doit dépasser {conditions, plural, =0 {sa valeur} other {la valeur de la plus basse}}. Il vaut donc parfois la peine de perdre une scène pour suivre l’enseigne.

      S’il arrive quoi que ce soit dont vous ne voulez pas dans l’histoire, rayez-le. À vous, maintenant.
  telling:
    text: |
      Les cartes disent comment une scène finit. Le chemin vous appartient, et un ou deux paragraphes suffisent.

      ## Cadrer

      Ouvrez sur trois choses : **où** nous sommes, **quand**, et **un détail** à entendre, à sentir ou à toucher. Commencez tard, quand il se passe déjà quelque chose. Puis demandez ce que {several, select, yes {font} other {fait}} {protagonist_the}.

      ## Faire monter

      Donnez {bond, select, yes {au partenaire} other {{ally_to}}} les premiers mots, et une envie. Écrivez une ou deux répliques. Tenez votre première idée pour vraie, et ajoutez-y une chose. Si vous séchez, posez-vous une question et répondez-y. Puis amenez {adversary_the}, signe après signe, jusqu’à ce qu’on ne puisse plus détourner les yeux.

      ## Dire l’enjeu

      Avant la dernière carte, notez ce qu’apporterait un succès et ce que coûterait un échec. Un échec ne ferme jamais la route à lui seul : il prend du temps, de la confiance ou quelque chose de cher.

      ## Conclure

      Écrivez comment on a réussi, ou à quel prix on a échoué. {bond, select, yes {Le partenaire} other {{Ally_the}}} a le dernier mot : {bond, select, yes {ce qui fut partagé, ou ce qui fut tu} other {une raison de rester, ou un adieu}}. Finissez sur une image, et passez sous silence la route jusqu’à la scène suivante.
  diagram:
    seating: D’où viennent les cartes
  summary:
    steps: |
      {deck, select, tarot {1. Révélez un **présage**.
      } other {}}1. Retournez une carte pour **{ally_the}**.
      1. Posez-en une face {secret, select, yes {cachée} other {visible}} pour **{narrator_the}**.
      1. Menez la scène à son apogée.{backgrounds, select, yes { Nommez un attribut.} other {}}
      1. Jouez une carte pour **{protagonist_the}**.{secret, select, yes { Révélez tout.} other {}}
      1. Vérifiez valeur, puis enseigne.
      1. Défaussez les cartes jouées et avancez le pion.
    compare: >-
      Comptez 1 par carte sur {track_the}. Comparez ce score à {conditions, plural, =0 {la carte} other {la **plus
      basse** carte}} tirée{aces, select, yes {{deck, select, custom {} other { (l’as vaut 1)}}} other {}}, puis écrivez
      l’épilogue.
  mat:
    ally_hint: De la pioche, face visible.
    narrator_hint: De la pioche, face {secret, select, yes {cachée} other {visible}}. C’est {adversary_the}.
    protagonist_hint: De votre main, à l’apogée.
  backgrounds:
    introduction: >-
      {Protagonist_the} {several, select, yes {avaient} other {avait}} une vie avant le voyage. Choisissez un
      **historique** dans les pages d’historiques, et reportez sur la fiche de personnage son **modificateur** pour
      chaque attribut.
    challenges: |
      ## Les défis

      Avant la carte {protagonist_of}, nommez l’attribut que le défi met à l’épreuve. Ajoutez son modificateur à la valeur de la carte jouée.{aces, select, yes { {deck, select, custom {Quand le rang le plus bas affronte un rang qu’il bat, on s’en tient aux rangs imprimés. Partout ailleurs, les totaux décident.} other {Entre un as et une figure, on s’en tient aux rangs imprimés. Partout ailleurs, les totaux décident : un as à +2 bat un 2.}}†} other {}}
    keyword_rule: >-
      Vous pouvez aussi dire quel savoir-faire le défi demande, et s’il est **réservé** à qui le possède, **lié** à ce
      savoir-faire ou simplement **facilité** par lui. Tout mot-clé de la fiche que vous jugez pertinent compte :†
