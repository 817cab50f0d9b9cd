# The backgrounds module.

backgrounds:
  title: Historiques
  document: "{title} : historiques"
  die: d{sides}
  introduction: >-
    {Protagonist_the} {several, select, yes {avaient} other {avait}} une vie avant le voyage. Choisissez ensemble un
    **historique** dans les pages d’historiques, et reportez sur la fiche de personnage son **modificateur** pour chaque
    attribut. Il suit le rôle, peu importe qui le joue.
  picking: >-
    {own, plural, =0 {Ne prenez aucun **mot-clé**} one {Prenez un **mot-clé**} other {Prenez # **mots-clés**}} dans
    votre historique{other, plural, =0 {} one {, {own, plural, =0 {mais prenez-en} other {et}} un dans un autre} other
    {, {own, plural, =0 {mais prenez-en} other {et}} # dans d’autres}}. Inscrivez chacun sous l’attribut **principal**
    de votre choix ; ceux qui l’accompagnent ne sont que des suggestions. Quand l’histoire apprend quelque chose
    {protagonist_to}, vous pouvez en faire un nouveau mot-clé.
  stat: Attribut
  core: principal
  tests: Ce qu’il couvre
  challenges: |
    ## Les défis

    Avant la carte {protagonist_of}, {narrator_the} nomme l’attribut que le défi met à l’épreuve. Ajoutez son modificateur à la valeur de la carte jouée.{aces, select, yes { {deck, select, custom {Quand le rang le plus bas affronte un rang qu’il bat, on s’en tient aux rangs imprimés. Partout ailleurs, les totaux décident.} other {Entre un as et une figure, on s’en tient aux rangs imprimés. Partout ailleurs, les totaux décident : un as à +2 bat un 2.}}†} other {}}
  keyword_rule: >-
    {Narrator_the} peut aussi dire quel savoir-faire le défi demande, et s’il est **réservé** à qui le possède, **lié**
    à ce savoir-faire ou simplement **facilité** par lui. Tout mot-clé de la fiche que la table juge pertinent compte :†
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
    modificateur aux deux. Un demi garde celle qui fait le moins bien contre la carte {narrator_of}, un double la
    meilleure. Défaussez la carte en plus. Seule compte l’enseigne de la carte jouée, qui peut vous valoir {companion_a}
    même si le défi est impossible.
  example: >-
    {Protagonist_the} {several, select, yes {ont} other {a}} l’historique **{background}**, avec {modifier} en {stat} et
    le mot-clé *{keyword}* sous cet attribut. La carte {narrator_of} est {narrator_card}, qui vaut {narrator_value}. Le
    défi teste cet attribut, et le mot-clé est pertinent : c’est un double. La carte de la main, {played}, totalise
    {played_total} et {played_wins, select, yes {l’emporte} other {perdrait}}. La pioche donne {turned}, qui totalise
    {turned_total} et {turned_wins, select, yes {l’emporte} other {perd}}. La meilleure compte : le défi est {won,
    select, yes {surmonté} other {perdu}}.
  played: Jouée
  turned: Retournée
  tangents_title: Les apartés
  tangents: |
    Un **aparté** est un aperçu de ce qui arrive, au loin, à des gens ou à des lieux que {several, select, yes {connaissent} other {connaît}} {protagonist_the}. La scène en cours n’en est pas changée.

    **{own_trigger, select, yes {{when}} other {{sacrifices, select, yes {Après {sacrifice_a}} other {Après une scène perdue}}}}** : lancez un {die}. Sur un {least}{top, select, yes {} other { ou plus}}, il y a un aparté. Faites un jet sur {shared, select, yes {chaque table d’apartés{own, select, yes {, et un sur celle de votre historique} other {}}} other {la table de votre historique}}. Rapprochez les résultats et racontez en quelques phrases ce qu’ils signifient.{d66, select, yes { Pour un d66, lancez deux dés à six faces : l’un donne les dizaines, l’autre les unités.} other {}}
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
