// What pnp sends to the page. Lengths are in millimetres.

type Box = [x: number, y: number, width: number, height: number];

/** A face of a card, or a page. From ImageStore.add. */
interface Face {
  picture: string;
  width: number;
  height: number;
  bleed: number;
  safe?: number;
  boxes?: Box[];
  cut?: Record<string, string>;
  clip?: Record<string, string>;
}

interface Place {
  file: string;
  sheet: string | null;
  line: number | null;
  column: number | null;
  end_line: number | null;
  end_column: number | null;
  table: boolean;
}

interface Fault {
  severity: string;
  message: string;
  cards: string[];
  code?: string;
  hint?: string | null;
  file?: string | null;
  place?: Place | null;
  field?: string | null;
}

interface Card {
  key: string;
  /** Its place among all the game's cards. */
  index: number;
  id: string;
  deck: string;
  name: string;
  text: string;
  plain_text: string;
  printed: string;
  copies: number;
  fields: Record<string, string>;
  place: Place;
  front: Face;
  back: Face | null;
  /** It has an error, and is shown as it last was without one. `draft` is then its front as it is now. */
  kept?: boolean;
  draft?: Face;
  blanks: { pictures: string[]; fields: Record<string, string>; choices: Record<string, string[]> };
}

interface Game {
  id: string;
  name: string;
  lang: string;
  languages: string[];
  edition: string;
  editions: Record<string, string>;
  players: string | null;
  player_counts: number[];
  only: string[];
  rulebook: boolean;
  decks: Record<string, { name: string; role: string }>;
}

interface CardsState {
  game: Game;
  cards: Card[];
  diagnostics: Fault[];
}

interface PrintOptions {
  papers: string[];
  paper: string;
  back_offset: number[];
  paper_name?: string;
  layout?: string;
  flip?: string;
  saved?: string[];
  [option: string]: unknown;
}

interface PagesState {
  ok: boolean;
  kept: boolean;
  forgivable: boolean;
  diagnostics: Fault[];
  options: PrintOptions;
  files: Record<string, Face[]>;
  counts: Record<string, number>;
  sheets: number;
  two_sided: boolean;
  two_sided_files: string[];
}

interface Start {
  lang: string;
  command: string;
  /** The built-in games, if the preview was started with none. */
  games: { id: string; name: string }[];
  /** The address of a module that adds to the page, as the studio does. */
  add_on: string;
  /** In the studio, the key of the game that the command named. */
  game: string | null;
}

/** What the page's modules can listen for, each with its value. */
interface Happenings {
  connected: boolean;
  chosen: null;
  view: string;
  spoken: string;
  /** Another program has saved a file, and the cards are being laid out again. */
  saved: null;
  fronts: { key: string; front: Face }[];
  cards: CardsState;
  pages: PagesState;
  rulebook: Fault[];
  trouble: Fault[];
}

// biome-ignore lint/suspicious/noExplicitAny: a phrase is a text, or a function of whatever it is about
type Words = Record<string, string | ((...details: any[]) => string)>;
