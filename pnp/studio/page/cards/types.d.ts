// What `cards/read` sends. Rows and columns count from 0.

interface SheetColumn {
  title: string;
  /** The field that it is read as, with any language. */
  key: string;
  field: string;
  purpose: string;
}

interface SheetRow {
  id: string;
  cells: string[];
  /** The indexes of its cards: none if it is no card, and several if its copies differ. */
  cards: number[];
  line: number;
  /** The column of each `file:line:column`, where the cards are not typed in a table. */
  places: Record<string, number>;
  inherited: number[];
  locked: Record<number, string>;
}

interface Sheet {
  title: string;
  file: string | null;
  name: string | null;
  header: number;
  columns: SheetColumn[];
  rows: SheetRow[];
}

interface Happenings {
  /** The table's cells, or the selection, are new. True if the selected cell should come into view. */
  table: boolean;
  /** The table has been read again, and its files had been changed by something else. */
  "table-changed": null;
}
