// What pnp/studio/extension sends.

interface Kind {
  name: string;
  like: string;
  front: Face;
}

type EffectValue = string | number | boolean | (string | number)[] | Record<string, string | number>;

interface Offer {
  id: string;
  name: string;
  word: string;
  start: EffectValue;
  takes: "nothing" | "number" | "numbers" | "choice" | "choices" | "amounts";
  options: Record<string, string>;
}

interface EffectWord {
  word: string;
  value: EffectValue;
  /** Null if it is not in the list, and can only be taken away. */
  offer: string | null;
}

interface NewCard {
  index: number;
  id: string;
  /** It is one of the base game's. */
  changed: boolean;
  front: Face;
  values: Record<string, string>;
  /** These two have each field's label. */
  others: Record<string, string>;
  pictures: Record<string, string>;
  choices: Record<string, string[]>;
  /** The names of the cards that it could be like, by id, if they differ in their pictures. */
  models: Record<string, string>;
  /** The ids of the game's own cards of its kind. */
  similar: string[];
  file: string;
  /** Where each of its values starts in that file, in order. */
  places: [line: number, column: number, field: string][];
  effect: { offers: Offer[]; words: EffectWord[]; wording: string } | null;
}

interface Trial {
  games: number;
  players: number;
  options: string[];
  sides: { name: string; share: number; base?: number; change?: { value: number; low: number; high: number } }[];
  cards: { name: string; plays: number; mattered: number; blank: boolean }[];
  caution: string;
}
