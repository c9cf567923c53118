// The types that the scripts share. Those of frames and scenes are generated, in server.d.ts.

/** What `h` makes, and what it takes as a child. A false or missing child is left out. */
interface Described {
  selector: string;
  props: Props;
  children: Child[];
}
type Child = Described | string | number | boolean | null | undefined | Child[];
type Props = Untyped;

/** Data whose shape no struct declares: a receipt, a form's answer, or what a browser stored. */
// biome-ignore lint/suspicious/noExplicitAny: this is the one name for it
type Unchecked = any;
type Untyped = Record<string, Unchecked>;
type EventOn<Target> = Event & { target: Target };

/** A screen with one game's scene. A reply's has a `key`, and `games.js` adds the `title`. */
type View<Scene = Unchecked> = Omit<Frames.Screen, "scene" | "page" | "game"> & {
  scene: Scene;
  page: Layout.Page | null;
  game: string;
  title?: string;
  key?: string;
};
type Table<Scene = Unchecked> = View<Scene> & Omit<Frames.Table, keyof Frames.Screen>;
type TableOrReply = View & Partial<Table> & { opening?: string };
type Block = Frames.Screen["blocks"][number];
type HasBlocks = { blocks: Block[]; scene?: unknown };
type Reply = Omit<Frames.Reply, "screen"> & { screen: View | null };
type RoomView = Omit<Frames.RoomView, "tables" | "settings"> & {
  tables: Table[];
  settings: Settings;
};
type OverlayView = Omit<Frames.OverlayView, "tables"> & { tables: Table[] };
type Answer = Omit<Frames.Answer, "replies"> & { replies: Reply[]; input?: string };
type Countdown = Frames.CountdownBlock & { left: number; share: number };
type ConnectionState = "open" | "reconnecting" | "crowded" | "unknown";
/** What a page does with each frame of its socket. Only the view differs from page to page. */
interface FrameHandlers<ViewFrame> {
  state(name: ConnectionState): void;
  view(frame: ViewFrame): void;
  answer?(frame: Answer): void;
  history?(frame: Frames.History): void;
  talk?(frame: Frames.Talk): void;
}

/** What the page's `#data` holds. An overlay has only the first five. */
interface PageData {
  games: string[];
  plainGames: Record<string, string[]>;
  chipValues: number[];
  words: Record<string, string>;
  choices: Record<string, string[]>;
  menu: Record<string, string[]>;
  me: string;
  account: string;
  moderator: boolean;
  base: string;
  title: string;
  longestName: number;
  hasPassphrase: boolean;
  ownLanguage: string | null;
}

/** The settings that scripts read. Each game also has a switch, under its own name. */
interface Settings {
  chips: boolean;
  startingChips: number;
  dailyChips: number;
  minBet: number;
  maxBet: number;
  maxPlayers: number;
  blackjackPayout: string;
  disabledCommands: string[];
  [game: string]: unknown;
}

interface Order {
  command?: string;
  args?: string;
  table?: string;
  step?: number;
  text?: string;
  talk?: string;
}

interface ButtonProps extends Order, Partial<Omit<Frames.Button, keyof Order | "style">> {
  style?: string;
  label: string;
  command: string;
  stake?: string | number | false;
  mark?: Frames.Mark;
  hotkey?: string;
  disabled?: boolean;
}

/** The last short answer that the player was given. */
interface Note {
  key?: string;
  text: string;
  refused?: boolean;
  marks: Frames.Mark[];
  turn?: number | false | null;
  at: number;
}

interface Question {
  text: string;
  yes: string;
  back?: () => void;
}

/** What a game's view is given in a room. */
interface Page {
  compact?: false;
  me: string;
  moderator: boolean;
  settings: Settings;
  account: Frames.Account;
  tables: Table[];
  note: Note | null;
  reactions: Map<string, { text: string; at: number }>;
  send(order: Order, options?: { quick?: boolean; keepSheet?: boolean }): Promise<Answer | null>;
  ask(order: Order): Promise<Reply[]>;
  confirm(question: Question, action: () => void): void;
  openDialog(title: string, content: () => Child, back?: () => void): void;
  closeDialog(): void;
  recall(name: string): Unchecked;
  remember(name: string, value: unknown): void;
  goToShared(): void;
  invite(): void;
  putAway(): void;
  redraw(): void;
}
/** A small table, on an overlay or at a room's side, has nobody who acts. */
type AnyPage = Page | ({ compact: true } & { [Name in Exclude<keyof Page, "compact">]?: never });

/** What a game's view.js exports. */
interface GameView {
  shortcuts: string[][];
  ranking?: string;
  draw(screen: View, page: AnyPage): Child;
  drawEmpty(page: Page): Child;
  controls(table: TableOrReply | undefined, page: Page): Child;
  buttons?(all: Frames.Button[], table: TableOrReply, page: Page): ButtonProps[];
  smallPrint?(table: TableOrReply | undefined, page: Page): Child;
  drawReceipt?(receipt: Untyped): Child;
  drawPart?(scene: unknown, page: Page): Child;
}

/** The answer to a dashboard's request. Each form adds fields of its own. */
interface FormAnswer extends Untyped {
  text: string;
  ok?: boolean;
  settled?: boolean;
  fields?: string[];
}
type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type SavedEvent = CustomEvent<FormAnswer> & { target: HTMLFormElement };
interface GlobalEventHandlersEventMap {
  saved: SavedEvent;
}

type BlackjackTable = Table<Blackjack.TableScene>;
type CrowdTable = Table<Blackjack.CrowdScene>;
type SetTable = Table<SetGame.BoardScene>;
type SetCard = Omit<SetGame.CardScene, "label" | "hinted"> & Partial<SetGame.CardScene>;
type ShownHand = Omit<Blackjack.HandScene, "outcome"> & { outcome: string | null };
