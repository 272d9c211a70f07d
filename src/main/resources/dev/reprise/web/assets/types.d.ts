// What the server sends. The Java records of the same names say what each part means.

export type { View } from './kit/lit.js';

/** One view of the page. While it shows, `poll` is called about twice a second. */
export interface Screen {
  title: string;
  view(): unknown;
  poll?(): Promise<unknown>;
  onKey?(event: KeyboardEvent): void;
}

export interface Flaw { field: string; message: string }

export interface Input { name: string; type: string; label?: string; example?: string; default?: string }
export interface Locator { by: string; role?: string; value: string }
export interface Target {
  locators: Locator[];
  record?: { container: string; text: string; otherTexts: string[] };
  fingerprint: { tag: string; role?: string; name?: string; text?: string };
}
/** An action or an effect. Its other keys are those of its type in workflow.schema.json. */
export interface Typed { type: string; [key: string]: any }
export interface Step {
  intent: string;
  action: Typed;
  surface: { page?: string; frames?: { url: string }[]; app?: string; window?: string };
  target?: Target;
  effects: Typed[];
  optional?: boolean;
  confirm?: boolean;
  harmless?: boolean;
  note?: string;
  expected?: string;
  at?: number;
  picture?: string;
}
export interface Stage { name: string; uses: string[]; after: string[]; steps: Step[] }
export interface Workflow { name: string; description?: string; source?: { recording: string }; inputs: Input[]; stages: Stage[] }

/** A step, or with no `step` the stage itself. Both count from 0. */
export interface Place { stage: number; step?: number }

export interface Picture { outline?: { x: number; y: number; width: number; height: number }; width: number; height: number }
export interface Copy {
  name: string;
  revision: string;
  workflow: Workflow;
  flaws: Flaw[];
  pictures: Record<string, Picture>;
  media: { step: number; narration: { text?: string; clip?: string }[]; video?: { path: string; seconds: number } }[];
  versions: { number: number; replacedAt: string }[];
  warnings: string[];
}

export interface Proposal { id: string; model: string; suggestedName?: string; changes: string[]; questions: string[]; diff: string }

export interface RunSummary { run: string; status: string; headline: string; at: string; batch: boolean }
export interface Halt { step: number; intent: string; reason: string; message: string; nearMisses: { element: string; whyNot: string }[] }
export interface Run {
  inputs: Record<string, string>;
  outputs: Record<string, string | string[]>;
  steps: { step: number; intent: string; outcome: string; ms: number; notes: string[] }[];
  assistance?: { step: number; moves: { action: string; outcome: string; why: string; note?: string }[]; ending?: string }[];
  halt?: Halt;
}
export interface RunDetails extends RunSummary {
  single?: Run;
  rows: { row: number; state: string; message: string; ran: boolean }[];
  resumable: boolean;
  pictures: string[];
  repairs?: { repairs: { step: number; reason: string }[]; diff: string; rejected: boolean };
  repairsRefused?: string;
}
export interface Failure { error: string; message: string; hint: string; fields?: Flaw[] }
export interface Progress {
  workflow: string;
  running: boolean;
  batch: boolean;
  cancelling: boolean;
  done: number;
  total: number;
  lines: string[];
  confirm?: Halt;
  question: number;
  run?: string;
  problem?: Failure;
}

export interface Entry { name: string; cover?: { recording: string; path: string }; lastRun?: RunSummary }
export interface WorkflowEntry extends Entry { description: string; steps: number; changedAt: string; damage?: string }
export interface RecordingEntry extends Entry { status: string; paused: boolean; startedAt: string; actionEvents: number; desktopEventsPath?: string; narration?: boolean; video?: boolean; workflow?: string }
export interface SkillEntry extends Entry { description: string; version: number; skillPath: string; installedFor: string[] }
export interface Overview { workflows: WorkflowEntry[]; recordings: RecordingEntry[]; skills: SkillEntry[]; unreadable: string[] }

export interface CapturedFile { path: string; t: number; caption: string }
export interface Captured { texts: { text: string; kind: string; count: number }[]; pictures: CapturedFile[]; media?: CapturedFile[] }
export interface Removal {
  cleaned: string[];
  dropped: string[];
  secretInputs: { workflow: string; input: string; variable: string }[];
  left: { path: string; advice: string }[];
  warnings: string[];
}
