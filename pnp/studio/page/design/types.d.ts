// What pnp/studio/design sends. Lengths are in millimetres.

/** A box on the card: its middle, its size before it is turned, and its angle. */
type Pose = [x: number, y: number, width: number, height: number, angle: number];
type Point = [x: number, y: number];
/** An element's place among its parent's elements, from the card down. */
type Address = number[];
type Typed = string | Typed[] | { [key: string]: Typed };

interface Part {
  address: Address;
  kind: string;
  component: string | null;
  keys: Record<string, Typed>;
  inherited: Record<string, Typed>;
  /** What its colours come to on this card. */
  colours: Record<string, string>;
  free: boolean;
  dragged_by: Address;
  /** One for each time that it is printed on this card. */
  copies: { pose: Pose; outline: string; ink: Box | null; filled: boolean; stroked: boolean }[];
  places: string[];
}

interface DesignView {
  face: Face | null;
  size: string;
  template: string;
  scale?: number;
  columns: { key: string; label: string | null; expression: string; pictures: boolean }[];
  icons: string[];
  theme: {
    colours: Record<string, string | null>;
    fonts: Record<string, string>;
    bundled: string[];
    built_in: string[];
  };
  elements: Part[];
}

interface KeyDefinition {
  name: string;
  about: string;
  control: string;
  default?: string;
  unit?: string;
  choices?: string[];
  several?: boolean;
  list?: boolean;
  inherited?: boolean;
  parts?: KeyDefinition[];
}

/** What a control shows: the value as it is typed, or else the one in force. */
interface Shown {
  value: Typed | undefined;
  otherwise?: Typed;
  colour?: string;
}

interface Control {
  element: HTMLElement;
  show: (shown: Shown) => void;
}

type Save = (value: Typed | null) => void;

interface Happenings {
  /** The design, the selection or the side is another. */
  design: null;
  /** The selected box has moved, ahead of the picture. */
  posed: null;
  /** The user wants to change what the selected element says. */
  opened: null;
}
