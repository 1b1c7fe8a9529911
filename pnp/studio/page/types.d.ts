// What the studio adds to the preview's types.

interface Answer {
  result: unknown;
  notes: string[];
  game: string | null;
  saved: boolean;
  versions: Record<string, string>;
  fronts: { index: number; front: Face }[];
  can_undo: boolean;
  can_redo: boolean;
}

interface Happenings {
  /** An action has been answered. */
  answer: Answer;
  /** The cards, their faults or some of their pictures are new. */
  deck: CardsState;
  /** Another card is the current one. */
  current: number;
}
