// The types of the overlay and of sound. The last three add to those of pages.d.ts.

type SoundName = "card" | "tick" | "bust" | "win" | "set" | "open" | "natural" | "turn" | "champion";
/** What an overlay celebrates for a few seconds. */
interface Moment {
  kind: "natural" | "champion";
  title: string;
  who: string;
}
/** Something that holds of a table. It sounds `after` seconds from when its key first appears. */
interface Cue {
  key: string;
  sound: SoundName;
  after?: number;
  moment?: Moment;
  stale?: boolean;
}
interface OverlayState {
  tables: Table[];
  replies: Frames.OverlayReply[];
  onBreak: Frames.BreakState | null;
  leaders: Frames.Leaders | null;
  look: Frames.Look | null;
  moment: (Moment & { at: number }) | null; // the latest, which may be over
}

interface FrameHandlers<ViewFrame> {
  look?(frame: Frames.Look): void;
  notices?(frame: Frames.Notices): void;
  leaders?(frame: Frames.Leaders): void;
}
interface PageData {
  speech: Frames.Speech; // in the dashboard's preview alone
}
interface GameView {
  cues?(table: Table, page: AnyPage): Cue[];
  loadSamples?(): Promise<{ samples(sample: string): Table[] }>;
}
