example:
  title: Un exemple de partie
  introduction: >-
    Voici le début d’un voyage {players, plural, =1 {en solo} other {à #}}, en
    {turns, plural, one {# {turn}} other {# {turn_plural}}}, puis son dénouement. {players, plural,
    =1 {Le journal est omis pour mieux montrer les cartes ; en jouant, il fera}
    other {Les dialogues sont omis pour mieux montrer les cartes ; à votre table, ils feront}} l’essentiel du jeu.
  told: >-
    Voici un voyage {players, plural, =1 {joué en solo} other {raconté par # personnes}}. Un trait dans la marge signale
    ce que décident les cartes.
  background: "{Protagonist_the} {several, select, yes {ont} other {a}} l’historique **{background}**."
  turn: >-
    {Turn} {number} : {point, select, choice {un choix difficile} recruit {{bond, select, yes {un rapprochement}
    other {une rencontre}}} win {une nette victoire} ace {le faible bat le fort} tie {une égalité}
    sacrifice {{sacrifice_a}} other {un revers}}
  titled: "{Turn} {number} : {heading}"
  omen: "Le présage : **{omen}**. {omen_text}"
  meeting: >-
    {players, plural, =1 {} =2 {{number, plural, =1 {} other {On échange les rôles, mais pas les mains. }}}
    other {{number, plural, =1 {} =2 {Les rôles tournent, les mains restent. } other {Les rôles tournent. }}}}{Ally_the}
    {players, plural, =1 {reçoit de la pioche} other {joue}} {ally_card} : **{ally_name}**.
    {players, plural, =1 {{Narrator_the} reçoit} =2 {La même personne pioche puis, comme {narrator}, joue}
    other {{Narrator_the} joue}} {secret, select, yes {une carte face cachée.} other {{narrator_card} : **{narrator_name}**.}}
  challenge: >-
    Le défi met à l’épreuve l’attribut **{stat}**, à {modifier}.{kind, select, none {} other { Il est {kind, select,
    barred {réservé} tied {lié} other {facilité}}, et {has_keyword, select, yes {le mot-clé *{keyword}* figure sous
    {draw, select, double {cet} other {un autre}} attribut} other {aucun mot-clé ne convient}} : {draw, select,
    double {c’est un double} half {c’est un demi} impossible {il est impossible} other {il se joue normalement}}.}}
  play: >-
    {Protagonist_the} {several, select, yes {ont} other {a}} en main {hand, plural, one {une seule carte, } other {}}{held}{point, select,
    choice {. Jouer {passed_over} {secret, select, yes {offrirait les meilleures chances} other {assurerait la victoire}},
    mais seule la bonne enseigne {bond, select, yes {resserre le lien} other {vaut une amitié}} : ce sera donc {played}.}
    sacrifice {, mais il y a mieux sur {track_the}. Ce sera {sacrifice_a} : **{played_name}** ({played}). La carte est
    retournée face cachée, et personne ne pioche.}
    other {, et {hand, plural, one {la } other {}}{several, select, yes {jouent} other {joue}}{hand, plural, one {}
    other { {played}}}.}}
  answer: >-
    {Protagonist_the} {several, select, yes {répondent} other {répond}} par {point, select,
    sacrifice {{sacrifice_a}, depuis {track_the} : **{played_name}** ({played}). La carte est retournée face cachée, et
    personne ne pioche.} other {{played}.}}
  reveal: "La carte cachée est {narrator_card} : **{narrator_name}**."
  turned: "La pioche donne {turned}, et la {draw, select, double {meilleure} other {pire}} carte compte : {counted}."
  sentences: "{a} {b}"
  against: "{won, select, yes {bat} other {{reason, select, tie {égale} other {perd contre}}}}"
  suits: "{suits, select, differ {autre enseigne} other {même enseigne}}"
  by_number: >-
    {reason, select, impossible {Aucune carte ne gagne ici}
    ace_over_court {La carte {played} ne vaut que 1, mais elle bat la carte adverse, {narrator_card}}
    court_under_ace {La carte adverse, {narrator_card}, ne vaut que 1, mais elle bat {played}}
    other {{modified, select, yes {Avec le modificateur, cela} other {Cela}} fait {reason, select, lower {seulement }
    other {}}{played_value} contre {narrator_value}{reason, select, tie {, et l’égalité est un échec} other {}}}}{won, select,
    yes { : le défi est surmonté.} other { : la scène tourne mal, et la jauge {counter_some} passe de {before} à {after}.}}
  by_suit: >-
    {suits, select, joins {L’enseigne est la même : il y a une place sur {track_the} pour **{ally_name}**.}
    barred {L’enseigne est la même, mais aucune carte ne va sur {track_the} après {sacrifice_a}.}
    other {Les enseignes diffèrent : {bond, select, yes {aucune carte ne va sur {track_the}} other {adieu, **{ally_name}**}}.}}
  tangent: On lance alors le dé pour savoir s’il y a un aparté.
  ending: Le dénouement
  since: >-
    {skipped, plural, =0 {Le voyage s’achève ici} one {Après # {turn} de plus, le voyage s’achève}
    other {Après # {turn_plural} de plus, le voyage s’achève}} avec la jauge {counter_some} à {left}. Il
    {score, plural, =0 {n’y a aucune carte} one {y a {companion_a}} other {y a # {companion_plural}}} sur
    {track_the}{down, plural, =0 {} other {, dont # face cachée}} : le score est donc de
    {score}.{conditions, plural, =0 {} other { On passe la liste en revue :}}
  met: "{met, select, yes {Oui} other {Non}}"
  lowest: plus basse
  result: >-
    On tire une carte{met, plural, =0 {,} one {, plus une autre, soit {drawn} en tout. La plus basse est}
    other {, plus # autres, soit {drawn} en tout. La plus basse est}} {lowest} : la difficulté est donc de {difficulty}.
    Un score de {score} {outcome, select, success {la dépasse : la mission est un **succès**.}
    bittersweet {l’égale : le dénouement est **doux-amer**.} other {ne suffit pas : la mission se solde par un **échec**.}}
