# Raspberry and lemon, with plain letters.
colours: {ground: "#c42a6b", paper: white, accent: "#a11c58", trim: "#ffd23f", banner: "#ffe6f0", quiet: "#5d4450"}
fonts: {title: Alegreya Sans, body: Alegreya Sans}
