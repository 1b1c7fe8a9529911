# Near black and steel.
colours: {ground: "#1f2125", paper: "#f5f5f2", accent: "#2b2e34", trim: "#aeb4bd", banner: "#e2e4e7", quiet: "#4b4f57"}
