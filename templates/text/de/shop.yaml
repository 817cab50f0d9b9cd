# What a buyer reads: the shop page, the words on its pictures, and the note in each download.
release:
  # The shop page.
  genre: Ein Erzählspiel ohne Spielleitung
  glance: Auf einen Blick
  players: "**Personen:** {players}, ohne Spielleitung"
  time: "**Dauer:** {time}, ohne Vorbereitung"
  included: Das ist enthalten
  credits: Dank und Lizenzen
  # Headlines of the screenshots. Keep them short.
  shot_kit: Ausdrucken und losspielen
  shot_rules: Regeln mit Beispielen
  shot_cast: "{count, plural, one {# Figur wartet} other {# Figuren warten}} am Weg"
  shot_mat: Ein Plan, der durchs Spiel führt
  shot_sheets: Erzählt eure eigene Geschichte
  # Each download, on the shop page and at the top of its note. {paper} is A4 or US Letter.
  rulebook: "**Das Regelheft**, {pages, plural, one {# Seite} other {# Seiten}} zum Lesen am Bildschirm. Fang hier an."
  print: >-
    **Das Druckpaket im Format {paper}**: das Regelheft als Broschüre, der Fragebogen, die
    Kartenübersicht{backgrounds, select, yes {, die Hintergrundseiten} other {}} und der
    Spielplan{with_cards, select, yes {, dazu illustrierte Karten zum Ausschneiden} other {}}.
  low_ink: "**Das tintensparende Paket**: das Druckpaket in Schwarz-Weiß, für A4 und US Letter."
  accessible: "**Das barrierearme Paket**: Großdruck, Webseite, E-Book und reiner Text."
  translation: "**Das Spiel in anderen Sprachen**: {languages}."
  virtual_table: "**Das Paket für virtuelle Spieltische**: Bilder der Karten und des Spielplans, etwa für Tabletop Simulator."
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
    Wähle im Tabletop Simulator Objects, Components, Cards, Custom Deck. Gib einen Bogen als Vorderseite (Face) und das
    Bild der Rückseite als Back an und trage die Zahlen ein, die bei diesem Bogen stehen. Lege die Bögen eines Stapels
    danach zusammen.
  file_deck: "Der Stapel. Width {columns}, Height {rows}, Number {count}."
  file_omens: "Die Omen, ein eigener Stapel. Width {columns}, Height {rows}, Number {count}."
  file_extras: "Rollenkarten und X-Karte; sie gehören nicht in den Stapel. Width {columns}, Height {rows}, Number {count}."
  file_back: Die Rückseite aller Karten.
  file_table_mat: Ein Blatt des Spielplans. Lade es als Custom Tile oder Custom Board.
