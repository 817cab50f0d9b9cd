# What a buyer reads: the shop page, the words on its pictures, and the note in each download.
release:
  # The shop page.
  genre: Ein Erzählspiel ohne Spielleitung
  pitch: >-
    {table, select, alone {Misch die Karten, nimm einen Stift und brich auf.} other {Mischt die Karten und brecht
    gemeinsam auf.}} {Turn_each} bringt {bond, select, yes {etwas Neues: Die Karten bestimmen, wohin der Weg führt und
    was dort schiefgeht. Was die Reisenden gemeinsam durchstehen, kann sie am Ende retten} other {eine Begegnung: Die
    Karten bestimmen, wer hilft und wer im Weg steht. Wer sich anschließt, kann am Ende die Rettung sein}}.
  ahead: Was am Weg wartet
  cast: >-
    **{count} {character_plural}**, darunter {names}. {by_rank, select, yes {Jeder Kartenwert steht für etwas anderes,
    und} other {Die Karten entscheiden, und}} keine Reise {bond, select, yes {nimmt denselben Weg} other {bringt
    dieselben Begegnungen}} wie die letzte.
  omens: "**22 Omen.** Die Großen Arkana werfen ihr Licht auf jede Szene."
  backgrounds: >-
    **{count, plural, one {# Hintergrund} other {# Hintergründe}}** für {protagonist_accusative}: {names}.
  sacrifice: >-
    {bond, select, yes {**Ein Halt in der Not.** Wenn die Karten nicht reichen, kann {sacrifice_a} das Blatt noch
    wenden.} other {**Schwere Entscheidungen.** {Sacrifice_a} kann das Blatt noch wenden, doch das hat seinen Preis.}}
  endings: "**Drei Enden**, vom Triumph bis zur Niederlage. Welches es wird, zeigt erst die letzte Karte."
  alone: "**Ein Abend für dich.** Spiel allein, und dein Tagebuch wird zur Geschichte."
  two: "**Ein Spiel für zwei.** Ihr tauscht unterwegs die Rollen, und niemand setzt eine Szene aus."
  glance: Auf einen Blick
  players: "**Personen:** {players}, ohne Spielleitung"
  time: "**Dauer:** {time}, ohne Vorbereitung"
  needs: >-
    **Material:** {deck, select, standard {ein Kartenspiel mit 52 Blatt} tarot {ein Tarotdeck} other {die eigenen Karten
    des Spiels zum Ausdrucken}}, ein paar Münzen und etwas zum Schreiben
  needs_dice: >-
    **Material:** {deck, select, standard {ein Kartenspiel mit 52 Blatt} tarot {ein Tarotdeck} other {die eigenen Karten
    des Spiels zum Ausdrucken}}, Würfel, ein paar Münzen und etwas zum Schreiben
  included: Das ist enthalten
  download: "{about} (*{file}*)"
  credits: Dank und Lizenzen
  # Headlines of the screenshots. Keep them short.
  shot_kit: Ausdrucken und losspielen
  shot_rules: Regeln mit Beispielen
  shot_story: Hier beginnt die Geschichte
  shot_inside: Ein Blick ins Heft
  shot_cast: "{count} {character_plural} warten am Weg"
  shot_mat: Ein Plan, der durchs Spiel führt
  shot_sheets: Erzählt eure eigene Geschichte
  # Each download, on the shop page and at the top of its note. {paper} is A4 or US Letter.
  rulebook: "**Das Regelheft**, {pages, plural, one {# Seite} other {# Seiten}} zum Lesen am Bildschirm. Fang hier an."
  print: >-
    **Das Druckpaket im Format {paper}**: das Regelheft als Broschüre, der Fragebogen, die
    Kartenübersicht{backgrounds, select, yes {, die Hintergrundseiten} other {}}, ein Faltblatt{alone, select, yes {, das Tagebuch} other {}} und der
    Spielplan{with_cards, select, yes {, dazu Karten zum Ausschneiden} other {}}.
  low_ink: "**Das tintensparende Paket**: das Druckpaket in Schwarz-Weiß, für A4 und US Letter."
  accessible: "**Das barrierearme Paket**: Großdruck, Webseite, E-Book und reiner Text."
  translation: "**Das Spiel in anderen Sprachen**: {languages}."
  virtual_table: "**Das Paket für virtuelle Spieltische**: Bilder der Karten und des Spielplans, etwa für Tabletop Simulator."
  demo: "**Die kostenlose Demo**: das Spiel in Kürze, auf einem Faltblatt."
  # The note in each pack. Each of the next sentences stands under the name of a file.
  note_title: "{title}: So nutzt du diese Dateien"
  true_size: Drucke mit 100 % oder „Tatsächliche Größe“, nie mit „An Seite anpassen“. Die Prüflinie auf dem Spielplan muss 50 mm messen.
  which_paper: Nimm den Ordner für dein Papier, a4 oder letter. In Nordamerika ist US Letter üblich, sonst A4.
  file_rulebook: Die Regeln, zum Lesen am Bildschirm.
  file_large_rulebook: Die Regeln in Großdruck. Lies sie am Bildschirm oder drucke beidseitig, über die lange Kante gewendet.
  file_booklet: >-
    Die Regeln als Broschüre. Drucke beidseitig, über die kurze Kante gewendet, dann falte und hefte den Stapel. Kann
    dein Drucker nur einseitig drucken, drucke die ungeraden Seiten, wende den Stapel über die kurze Kante und drucke
    die geraden.
  file_questionnaire: Drucke ihn für jede Partie einmal aus oder fülle ihn am Bildschirm aus.
  file_reference: Zeigt, welche Figur zu welcher Karte gehört. Drucke beidseitig, über die lange Kante gewendet.
  file_mat: Drucke einseitig und lege die Blätter in die Tischmitte.
  file_backgrounds: Drucke einseitig. Die letzte Seite ist der Charakterbogen.
  file_cards: >-
    {deck, select, custom {Die eigenen Karten des Spiels.} other {Optional, denn gewöhnliche Karten tun es auch.}} Drucke
    einseitig, schneide an den Marken und stecke jede Karte vor eine alte Spielkarte in eine Hülle.
  file_cards_with_backs: >-
    Dieselben Karten mit Rückseiten, für festes Papier. Drucke beidseitig, über die lange Kante gewendet, und schneide
    an den Marken.
  file_pamphlet: Das ganze Spiel auf einem Blatt. Beidseitig drucken, über die kurze Kante wenden und auf ein Drittel falten.
  file_large_pamphlet: Das ganze Spiel in Kürze, in Großdruck. Beidseitig drucken und über die lange Kante wenden.
  file_journal: Für das Spiel allein. Einmal pro Partie drucken oder am Bildschirm ausfüllen.
  file_html: Das ganze Spiel als eine Webseite, für Handy oder Screenreader. Sie funktioniert auch offline.
  file_epub: Das ganze Spiel als E-Book.
  file_text: Das ganze Spiel als reiner Text.
  table_steps: >-
    Wähle im Tabletop Simulator Objects, Components, Custom, Deck. Gib einen Bogen als Vorderseite (Face) und das
    Bild der Rückseite als Back an und trage die Zahlen ein, die bei diesem Bogen stehen. Lege die Bögen eines Stapels
    danach zusammen.
  table_hosting: >-
    Wähle Cloud, wenn du gefragt wirst, wo ein Bild liegen soll. Von einer Datei, die auf deinem Rechner bleibt, sehen
    die anderen nichts.
  file_deck: "Der Stapel. Width {columns}, Height {rows}, Number {count}."
  file_omens: "Die Omen, ein eigener Stapel. Width {columns}, Height {rows}, Number {count}."
  file_extras: "Rollenkarten und X-Karte; sie gehören nicht in den Stapel. Width {columns}, Height {rows}, Number {count}."
  file_back: Die Rückseite aller Karten.
  file_table_mat: Ein Blatt des Spielplans. Lade es als Custom Tile oder Custom Board.
