colours:
  ink: "#1b2a4a"
  paper: "#fcf5e3"
  ground: "#1b2a4a"
  accent: "#1b2a4a"
  trim: "#e9a93a"
  banner: "#f6e3b4"
  quiet: "#4c5c7c"
  sea: "#2f7f9b"
  shallows: "#d9ecea"
  mist: "#b4cdd6"
  flame: "#ffd66b"
  # Each crew has a colour, and an icon of the same name.
  sun: "#c8402f"
  moon: "#5b4aa5"
  fish: "#14688f"
  leaf: "#35783f"
fonts:
  title: Cinzel
  body: Alegreya
  label: Alegreya Sans
