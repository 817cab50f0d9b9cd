colours: {ink: "#1f1d1b", heading: "#24323a", accent: "#1f6470", ornament: "#9fb2b0", tint: "#eff4f2", red: "#b3262b", black: "#24323a", cover: "#f6f3ea", title: "#24323a"}
fonts:
  body: [{family: alegreya, features: [lnum]}]
  heading: [{family: alegreya, face: bold, features: [lnum]}]
  label: [barlow]
  glyph: [{family: alegreya, face: bold, features: [lnum]}]
