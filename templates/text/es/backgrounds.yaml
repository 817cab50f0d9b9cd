# The backgrounds module.

backgrounds:
  title: Trasfondos
  document: "{title}: trasfondos"
  die: d{sides}
  introduction: >-
    {Protagonist_the} {several, select, yes {tenían} other {tenía}} una vida antes del viaje. Elijan juntos un
    **trasfondo** en las hojas de trasfondos y copien en la hoja de personaje el **modificador** de cada atributo. Va
    con el papel, lo interprete quien lo interprete.
  picking: >-
    {own, plural, =0 {No elijan **palabras clave**} one {Elijan una **palabra clave**} other {Elijan # **palabras
    clave**}} de ese trasfondo{other, plural, =0 {} one {{own, plural, =0 {, sino} other { y}} una de otro} other {{own,
    plural, =0 {, sino} other { y}} # de otros}}. Anoten cada una bajo el atributo **principal** que prefieran; los que
    figuran a su lado son solo sugerencias. Cuando la historia enseñe algo nuevo {protagonist_to}, pueden añadir una
    palabra clave que lo refleje.
  stat: Atributo
  core: principal
  tests: Qué abarca
  challenges: |
    ## Desafíos

    Antes de que {protagonist_the} {several, select, yes {jueguen} other {juegue}} una carta, {narrator_the} dice qué atributo pone a prueba el desafío. Sumen su modificador al valor de la carta jugada.{aces, select, yes { {deck, select, custom {Cuando el rango más bajo se enfrenta a uno al que gana, mandan los rangos impresos. En los demás casos deciden los totales.} other {Un as contra una figura se rige por los rangos impresos. En los demás casos deciden los totales: un as con +2 gana a un 2.}}†} other {}}
  keyword_rule: >-
    {Narrator_the} también puede decir qué habilidad pide el desafío, y si está **vedado** a quien no la tenga,
    **ligado** a ella o solo **facilitado** por ella. Cuenta cualquier palabra clave de la hoja que la mesa vea
    pertinente:†
  challenge: Desafío
  without: Sin la palabra clave
  other_stat: Bajo otro atributo
  tested_stat: Bajo el atributo a prueba
  barred: Vedado
  tied: Ligado
  boosted: Facilitado
  impossible: imposible
  half: mitad
  normal: normal
  double: doble
  draws: >-
    Con **mitad** o **doble**, juega tu carta, revela además la primera del mazo y suma el modificador a ambas. Con
    mitad vale la que peor resulte contra la {narrator_of}; con doble, la mejor. Descarta la carta extra. Solo cuenta el
    palo de la que jugaste, que puede darte {companion_a} aunque el desafío sea imposible.
  example: >-
    {Protagonist_the} {several, select, yes {tienen} other {tiene}} el trasfondo **{background}**, con {modifier} en
    {stat} y la palabra clave *{keyword}* bajo ese atributo. La carta {narrator_of} es {narrator_card}, que vale
    {narrator_value}. El desafío pone a prueba ese atributo y la palabra clave es pertinente: es un doble. La carta de
    la mano, {played}, suma {played_total} y {played_wins, select, yes {gana} other {perdería}}. Del mazo sale {turned},
    que suma {turned_total} y {turned_wins, select, yes {gana} other {pierde}}. Cuenta la mejor, así que el desafío
    {won, select, yes {se supera} other {se pierde}}.
  played: Jugada
  turned: Revelada
  tangents_title: Tangentes
  tangents: |
    Una **tangente** es un vistazo a lo que sucede lejos, a personas o en lugares que {protagonist_the} {several, select, yes {conocen} other {conoce}}. La escena en curso sigue igual.

    **{own_trigger, select, yes {{when}} other {{sacrifices, select, yes {Tras {sacrifice_a}} other {Tras una escena perdida}}}}**: tiren un {die}. Con un {least}{top, select, yes {} other { o más}}, hay una tangente. Tiren una vez en {shared, select, yes {cada tabla de tangentes{own, select, yes { y otra en la tabla del trasfondo} other {}}} other {la tabla del trasfondo}}. Lean juntos los resultados y cuenten en unas frases qué significan.{d66, select, yes { Para un d66, tiren dos dados de seis caras: uno da las decenas y el otro, las unidades.} other {}}
  compared: Comparación de trasfondos
  background: Trasfondo
  keywords: Palabras clave
  keyword: Palabra clave
  suggested: Atributos sugeridos
  modifier: Modificador
  own_table: Tangentes
  result: Resultado
  sheet: Hoja de personaje
  name: Nombre
