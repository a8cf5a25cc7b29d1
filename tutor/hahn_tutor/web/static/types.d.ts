// A page and a reply as JSON. pages/page.py says what each field means.

export interface Note {
  id: number;
  text: string;
  tone: string;
  terms: string[];
  rule: string | null;
  lasts: boolean;
}

export interface Chair {
  seat: number;
  name: string;
  is_viewer: boolean;
  deals: boolean;
  is_to_move: boolean;
  card: string | null;
  binds: boolean;
  doing: string;
  winning: string;
  points: number;
  tricks: number;
  passes_left: number;
  held: number;
  hand: string[];
}

export interface Tabletop {
  chairs: Chair[];
  order: number[];
  taken_by: number | null;
  hand: string[];
  marks: Record<string, string>;
  playable: string[] | null;
  trump: string | null;
  turned: string | null;
  stock: number;
  stage: string;
  house_rules: string;
  shows_points: boolean;
  shows_passes: boolean;
  spoken: string[];
}

export type SheetRow = { label: string; cells: string[] };
export type Sheet = { names: string[]; deals: SheetRow[]; standing: SheetRow[] };
export type Option = { label: string; detail: string; meter: [number, number] | null; topic: string };
export type Turn = { trump: string | null; trick?: string[] | null; hand?: string[] | null };
export type Count = { tricks: number; passes: number; sat_out: boolean };

export type Ask = { id: number; question: string } & (
  | { kind: "Proceed" | "Text" | "Wait" }
  | { kind: "Number"; least: number; most: number | null }
  | { kind: "PickCards"; hand: string[]; many: boolean; is_move: boolean }
  | { kind: "Choose"; options: Option[]; many: boolean; suggested: number | null }
  | { kind: "Amount"; step: number }
  | { kind: "Names"; least: number; most: number; suggested: string[] }
  | { kind: "DescribeTurn"; so_far: Turn; most_in_trick: number; most_in_hand: number }
  | {
      kind: "TricksTaken";
      names: string[];
      total: number;
      passes_left: number[];
      sits_out: boolean;
      needs_passes: boolean;
    }
);

export interface Page {
  title: string;
  notes: Note[];
  table: Tabletop | null;
  sheet: Sheet | null;
  ask: Ask;
  commands: string[];
  step: [number, number] | null;
  is_front: boolean;
  to_share: string;
  offers_pass: boolean;
  has_link: boolean;
  lang: string;
  route: string;
}

export interface Reply {
  command?: string;
  cards?: string[];
  passes?: boolean;
  chosen?: number[];
  number?: number;
  text?: string;
  names?: string[];
  counts?: Count[];
  turn?: Turn;
}

export type Send = (reply: Reply) => void;

/** What is asked, as it is drawn. Each part goes to its own place on the screen. */
export interface Controls {
  hand?: HTMLElement[];
  form?: HTMLElement;
  actions?: (HTMLElement | false)[];
  focus?: HTMLElement | null;
}

/** `front_end_words` in pages/portable.py makes these. */
export interface Words {
  lang: string;
  labels: Record<string, string>;
  commands: Record<string, string>;
  marks: Record<string, { spoken: string }>;
  suits: Record<string, { spoken: string }>;
  cards: Record<string, { rank: string; suit: string; text: string; spoken: string }>;
}
