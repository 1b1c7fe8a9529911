// What the Playtest view is told.

/** A text in parts, each with whether it differs. */
type MarkedText = [string, boolean][];

interface ChangedCard {
  kind: string;
  kind_name: string;
  name: string;
  task: string;
  /** For each side to show, the looks of the old face and of the new. */
  sides: [string | null, string | null][];
  words: [string, MarkedText, MarkedText][];
  remarks: string[];
}

interface SincePrinted {
  state: string;
  date: string | null;
  elsewhere: string;
  to_print: string;
  take_out: [string, number][];
  rulebook: "same" | "words" | "pictures" | "unprinted" | null;
  notes: string[];
  cards: ChangedCard[];
  unshown: number;
  pictures: Record<string, string>;
}

interface FieldChart {
  label: string;
  most: number;
  average: number | null;
  bars: { value: string; copies: number; parts: number[] }[];
}

interface DeckStats {
  pieces: string;
  splits: string[][];
  by: string;
  /** Each with the name of its colour. */
  groups: [string, string][];
  charts: FieldChart[];
}
