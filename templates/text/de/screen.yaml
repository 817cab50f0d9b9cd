# The web page, the e-book and the text file.
reflow:
  welcome: >-
    {table, select, alone {Lies dieses Heft einmal vorab.}
    other {Es genügt, wenn eine Person dieses Heft vorab liest und jeden Schritt erklärt, sobald er ansteht.}}{daggers, select, yes {
    Ein † kennzeichnet eine unserer [Auslegungen](#rulings).} other {}}
  look_up: Karte suchen
  look_up_hint: Wähle eine Karte, um zu sehen, was sie zeigt.
  another: Andere Karte
  close: Schließen
  cover: Titelbild
  accessibility: >-
    Der Text passt sich dem Bildschirm an und lässt sich vergrößern oder vorlesen. Überschriften, Listen und Tabellen
    sind ausgezeichnet, das Inhaltsverzeichnis ist verlinkt, und die Regeln sind auch ohne Bilder verständlich.
  record: "{label}: {value}"
  picture: "(Bild: {description})"
  blank: (Platz für die Antwort.)
  struck: "(durchgestrichen: {words})"
  # The web page's mat, and the answers that it keeps.
  mat: Unsere Reise
  lower: 1 weniger
  raise: 1 mehr
  last_scene: Mit dieser Szene endet die Reise.
  choose_card: Karte wählen
  add: Anlegen
  remove: Entfernen
  face_down: Verdeckt
  draw: Karten zu ziehen
  score: Punkte
  lowest: Niedrigste gezogene Karte
  start_again: Neu beginnen
  clear: Antworten löschen
  undo: Rückgängig
  kept: Dieser Browser speichert alle Eingaben nur auf diesem Gerät, bis sie gelöscht werden.
  not_kept: Dieser Browser speichert keine Eingaben. Bitte vor dem Schließen der Seite kopieren oder drucken.
  # What the rules call each sheet. On a screen, these words in a passage become links.
  names:
    questionnaire: Fragebogen
    reference: Kartenübersicht
    mat: Spielplan
    backgrounds: Hintergrundseiten
    character: Charakterbogen
    journal: Tagebuch
