# Moss, bark and brass.
colours: {ground: "#233d27", paper: "#f6f3df", accent: "#2f5a33", trim: "#b99442", banner: "#e2e3bb", quiet: "#4d5230"}
