# The chapters that teach the telling, and the diagrams.

script:
  title: En deux minutes
  introduction: Lisez ceci à voix haute à qui n’a jamais joué. Il n’en faut pas plus pour commencer.
  text: |
    Nous allons inventer une histoire ensemble. Personne ne dirige, personne ne gagne seul, et on ne peut pas se tromper. Elle suit {protagonist_the}{bond, select, yes { et un partenaire} other {}} dans un voyage, avec une mission à accomplir au bout.

    Nous la racontons scène par scène, {table, select, two {en échangeant les rôles après chacune. Une personne joue {protagonist_the}. L’autre est à la fois {ally_the} et {narrator_the}, et joue une carte pour chaque rôle.} other {avec trois rôles qui passent à gauche après chacune. Une personne joue {protagonist_the}. Les deux suivantes sont {ally_the} et {narrator_the}, et jouent chacune une carte.}} {bond, select, yes {{Ally_the} parle pour le partenaire, et sa carte dit où nous sommes.} other {La carte {ally_of} est quelqu’un qui aide.}} {Narrator_the} décrit le monde, et sa carte est {bond, select, yes {ce qui tourne mal} other {quelqu’un qui barre la route}}.{secret, select, yes { Pour l’instant, elle reste face cachée.} other {}}

    Ensuite, nous parlons, tout simplement : ce que nous voyons, disons et tentons. Quand l’enjeu est clair, {protagonist_the} {several, select, yes {jouent} other {joue}} une carte, et nous regardons deux choses.

    D’abord, la valeur.{backgrounds, select, yes { Un historique peut l’augmenter.} other {}} Si elle dépasse celle {narrator_of}, tout se passe bien. Sinon, cela se passe mal, et nous perdons 1 point {counter_some}. Nous en avons {start}, et à 0 le voyage est fini.

    Ensuite, l’enseigne. Si c’est celle {ally_of}, {bond, select, yes {les voyageurs partagent {companion_a}} other {nous gagnons {companion_a}}}, succès ou non, et nous gardons cette carte.{sacrifices, select, yes { Dans un mauvais pas, une carte gardée peut être rejouée une fois. C’est {sacrifice_a}.} other {}}

    À la fin, nous retournons {conditions, plural, =0 {une carte} other {quelques cartes, davantage si le voyage s’est bien passé}}. Pour réussir, le nombre de nos {companion_plural} doit dépasser {conditions, plural, =0 {sa valeur} other {la valeur de la plus basse}}. Il vaut donc parfois la peine de perdre une scène pour suivre l’enseigne.

    Une dernière chose. S’il arrive quoi que ce soit dont vous ne voulez pas dans l’histoire, {has_safety, select, yes {touchez le X ou } other {}}dites-le, et nous le changerons. Inutile de dire pourquoi. On commence ?

telling:
  title: Raconter une scène
  text: |
    Les cartes disent comment une scène finit. Le chemin vous appartient, et cinq à dix minutes suffisent.

    ## Cadrer

    {Narrator_the} ouvre sur trois choses : **où** nous sommes, **quand**, et **un détail** à entendre, à sentir ou à toucher. Commencez tard, quand il se passe déjà quelque chose. Puis demandez ce que {several, select, yes {font} other {fait}} {protagonist_the}.

    ## Faire monter

    Donnez {bond, select, yes {au partenaire} other {{ally_to}}} les premiers mots, et une envie. Parlez dans votre rôle ou contentez-vous de décrire : les deux se valent. Tenez pour vrai ce qu’apportent les autres, et ajoutez-y une chose. Si quelqu’un se tait, posez-lui une question. Puis amenez {adversary_the}, signe après signe, jusqu’à ce qu’on ne puisse plus détourner les yeux.

    ## Dire l’enjeu

    Avant la dernière carte, dites tout haut ce qu’apporterait un succès et ce que coûterait un échec. Un échec ne ferme jamais la route à lui seul : il prend du temps, de la confiance ou quelque chose de cher.

    ## Conclure

    En cas de succès, qui joue {protagonist_the} raconte comment. En cas d’échec, {narrator_the} en dit le prix. {Ally_the} a le dernier mot : {bond, select, yes {ce qui fut partagé, ou ce qui fut tu} other {une raison de rester, ou un adieu}}. Finissez sur une image, et passez sous silence la route jusqu’à la scène suivante.
  questions_title: Des questions qui aident toujours
  questions: >-
    Que remarquez-vous d’abord ? Qui a peur ici, et de quoi ? Qu’est-ce que cela vous rappelle ? Qu’est-ce qui
    aggraverait les choses ?

diagram:
  pass: "{table, select, two {Échangez à chaque {turn}} other {Les rôles tournent en sens horaire}}"
  protagonist: Dernière carte
  ally: Première carte
  narrator: Deuxième carte{secret, select, yes {, cachée} other {}}
  others: Les autres
  others_hint: Ajoutent des détails
  hand: Votre main
  seating: "{table, select, two {Les deux côtés de la table} other {Les places, dans le sens horaire}}"
  settling: Une carte, deux questions
  suit: L’enseigne {ally_of} ?
  value: Plus haute que celle {narrator_of} ?
  yes: Oui
  no: Non
  same: "{bond, select, yes {Ils partagent} other {Vous gagnez}} {companion_a}."
  differs: "{bond, select, yes {Il reste un non-dit.} other {Les chemins se séparent.}}"
  higher: Le défi est surmonté.
  lower: Perdez 1 point {counter_some}.
