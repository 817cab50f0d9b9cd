colours: {ink: "#211d1a", heading: "#1e2a47", accent: "#a92c26", ornament: "#c9952e", tint: "#fbf3e2", red: "#b02e27", black: "#1e2a47", cover: "#fbf3e2", title: "#1e2a47"}
fonts:
  body: [{family: alegreya, features: [lnum]}]
  # Marcellus draws 1 like I, and 0 like O.
  heading: [{family: marcellus, without: "0123456789"}, {family: alegreya, features: [lnum]}]
  label: [barlow]
  glyph: [{family: ma-shan-zheng, upright: yes}]
