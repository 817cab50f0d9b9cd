# The web page, the e-book and the text file.
reflow:
  welcome: >-
    Es genügt, wenn eine Person dieses Heft vorab liest und jeden Schritt erklärt, sobald er ansteht. Ein † kennzeichnet
    eine unserer [Auslegungen](#rulings).
  look_up: Karte suchen
  look_up_hint: Wähle eine Karte, um ihre Figur zu sehen.
  close: Schließen
  cover: Titelbild
  accessibility: >-
    Der Text passt sich dem Bildschirm an und lässt sich vergrößern oder vorlesen. Überschriften, Listen und Tabellen
    sind ausgezeichnet, das Inhaltsverzeichnis ist verlinkt, und die Regeln sind auch ohne Bilder verständlich.
  record: "{label}: {value}"
  picture: "(Bild: {description})"
  blank: (Platz für eure Antwort.)
