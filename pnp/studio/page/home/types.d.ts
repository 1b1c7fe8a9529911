interface Design {
  id: string;
  theme: string;
}

interface Offers {
  built_in: { id: string; name: string }[];
  recent: { key: string; name: string; path: string }[];
  designs: Design[];
  themes: string[];
  folder: string;
}

interface FolderEntry {
  name: string;
  path: string;
  is_game: boolean;
}
