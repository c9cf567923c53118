// Made from the Python structs by scripts/generate-types. Do not edit it.

declare namespace Frames {
  interface Clock {
    type: "clock";
    now: number;
  }
  interface Beat {
    type: "beat";
  }
  interface Look {
    type: "look";
    theme: "classic" | "midnight" | "velvet" | "neon";
    felt: string;
    back: string;
    accent: string;
    logo: string | null;
    backdrop: boolean;
    volume: number;
    parts: Record<string, Placement>;
  }
  interface RoomView {
    type: "view";
    speech: Speech;
    tables: Table[];
    settings: Record<string, any>;
    me: string;
    present: Account[];
    unlisted: number;
    lines: LogLine[];
    sequence: number;
  }
  interface Answer {
    type: "answer";
    id: string;
    refused: boolean;
    sequence: number;
    games: string[];
    replies: Reply[];
  }
  interface History {
    type: "history";
    lines: LogLine[];
    talk: TalkLine[];
  }
  interface Talk {
    type: "talk";
    lines: TalkLine[];
    erased?: string;
  }
  interface Notices {
    type: "notices";
    lines: string[];
  }
  interface Leaders {
    type: "leaders";
    by_chips: boolean;
    rows: Leader[];
  }
  interface OverlayView {
    type: "view";
    speech: Speech;
    tables: Table[];
    replies: OverlayReply[];
    on_break: BreakState | null;
  }
  interface Placement {
    spot: "usual" | "top-left" | "top-middle" | "top-right" | "middle-left" | "middle-middle" | "middle-right" | "bottom-left" | "bottom-middle" | "bottom-right" | "hidden";
    size: number;
  }
  interface Speech {
    language: string;
    prefix: string;
    currency: string;
  }
  interface Table {
    game: string | null;
    scene: any;
    blocks: (TextBlock | CountdownBlock | PictureBlock | ButtonsBlock)[];
    page: any;
    marks: Mark[];
    id: string;
    step: number;
    shared: boolean;
    filler: boolean;
    closed: boolean;
    updated: number;
    names: Record<string, string>;
    outfits?: Record<string, Outfit>;
  }
  interface Account {
    player: string;
    name: string;
    nickname: string | null;
    chips: number | null;
    win_points: number | null;
  }
  interface LogLine {
    sequence: number;
    key: string;
    text: string;
    aside: boolean;
  }
  interface Reply {
    key: string;
    text: string;
    screen: Screen | null;
    file: File | null;
  }
  interface TalkLine {
    id: string;
    player: string;
    name: string;
    text: string;
    after: number;
    at: number;
  }
  interface Leader {
    place: number;
    name: string;
    score: number;
  }
  interface OverlayReply {
    at: number;
    text: string;
  }
  interface BreakState {
    ends: number | null;
  }
  interface TextBlock {
    kind: "text";
    style: "title" | "body" | "small" | "spoken" | "latest";
    text: string;
  }
  interface CountdownBlock {
    kind: "countdown";
    text: string;
    ends: number;
    seconds: number;
    players: string[];
  }
  interface PictureBlock {
    kind: "picture";
    source: string;
    alt: string;
  }
  interface ButtonsBlock {
    kind: "buttons";
    buttons: Button[];
  }
  interface Mark {
    command: string;
    note: string;
    best: boolean;
  }
  interface Outfit {
    back: string;
    frame: string;
  }
  interface Screen {
    game: string | null;
    scene: any;
    blocks: (TextBlock | CountdownBlock | PictureBlock | ButtonsBlock)[];
    page: any;
    marks: Mark[];
  }
  interface File {
    name: string;
    content: string;
  }
  interface Button {
    label: string;
    command: string;
    args: string;
    style: "plain" | "primary" | "success" | "danger";
    moderators: boolean;
    confirm: string | null;
    players: string[];
  }
}

declare namespace Layout {
  interface Page {
    kind: "page";
    title: string | number;
    parts: (Text | Gallery | Buttons | Tabs | Figures | Rows | Chart | Drawing)[];
  }
  interface Text {
    kind: "text";
    words: string | number;
    style: "title" | "body" | "small";
    in_scene: boolean;
  }
  interface Gallery {
    kind: "gallery";
    exhibits: Exhibit[];
  }
  interface Buttons {
    kind: "buttons";
    buttons: Button[];
    in_scene: boolean;
  }
  interface Tabs {
    kind: "tabs";
    tabs: Tab[];
  }
  interface Figures {
    kind: "figures";
    figures: Figure[];
  }
  interface Rows {
    kind: "rows";
    columns: Column[];
    rows: Row[];
    title: string | number;
    empty: string | number;
  }
  interface Chart {
    kind: "chart";
    title: string | number;
    axis: string | number;
    steps: number[];
    series: Series[];
  }
  interface Drawing {
    kind: "drawing";
    game: string;
    scene: any;
    caption: string | number;
    tone: "plain" | "good" | "bad";
  }
  interface Exhibit {
    kind: "exhibit";
    title: string | number;
    note: string | number;
    image: string;
    button: Button | null;
  }
  interface Button {
    kind: "button";
    label: string | number;
    command: string;
    args: string;
    style: "plain" | "primary" | "success" | "danger";
    emoji: string | null;
    players: string[] | null;
    not_for: string[];
    moderators_too: boolean;
    confirm: string | number | null;
  }
  interface Tab {
    kind: "tab";
    label: string | number;
    command: string;
    args: string;
    chosen: boolean;
  }
  interface Figure {
    kind: "figure";
    label: string | number;
    value: string | number;
    note: string | number;
    tone: "plain" | "good" | "bad";
  }
  interface Column {
    kind: "column";
    label: string | number;
    holds: "text" | "number" | "place" | "name" | "code";
  }
  interface Row {
    kind: "row";
    cells: (string | number)[];
    style: "plain" | "own" | "total";
    tone: "plain" | "good" | "bad";
    note: string | number;
    opens: Button | null;
  }
  interface Series {
    kind: "series";
    label: string | number;
    values: number[];
  }
}

declare namespace Blackjack {
  interface TableScene {
    seat_count: number;
    seats: SeatScene[];
    dealer: (string | null)[];
    dealer_total: number;
    payout: "3to2" | "6to5";
    settled: boolean;
    next_hash: string | null;
  }
  interface CrowdScene {
    kind: "crowd";
    table: CardsScene;
    live: Counts;
    question: number;
    can_join: boolean;
    deciding: boolean;
    repeats: boolean;
    example_bet: number;
    results: Results | null;
    tournament: Tournament | null;
    next_hash: string | null;
  }
  interface OwnSeat {
    kind: "crowdSeat";
    seated: boolean;
    bet: number;
    stake: number;
    asked: boolean;
    answer: "hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline" | null;
    place: number | null;
    score: number;
    outcome: "blackjack" | "win" | "push" | "lose" | "bust" | "dealerBlackjack" | "surrender" | null;
    chips_won: number;
    cards: string[];
    total: number;
  }
  interface DecisionScene {
    cards: string[];
    upcard: string;
    chosen: "hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline";
    best: "hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline";
    values: MoveValue[];
  }
  interface ReceiptScene {
    kind: "receipt";
    receipt: Record<string, any> | null;
    account: string | null;
    next_hash: string;
  }
  interface ChartScene {
    upcards: string[];
    sections: ChartSection[];
    moves: MoveKey[];
    slip_label: string;
    mastered_label: string;
  }
  interface LessonScene {
    results: boolean[];
    length: number;
  }
  interface DrillScene {
    held: string[];
    upcard: string;
  }
  interface CountScene {
    run: [string, number][];
  }
  interface SeatScene {
    player: string;
    number: number;
    bet: number;
    insurance: number;
    insurance_won: number;
    host: boolean;
    may_host: boolean;
    costs: (["hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline", number])[];
    hands: HandScene[];
  }
  interface CardsScene {
    cards: string[];
    total: number;
    soft: boolean;
    dealer: (string | null)[];
    dealer_total: number;
    groups: Group[];
    podium: [number, number][];
    payout: "3to2" | "6to5";
  }
  interface Counts {
    players: number;
    staked: number;
    asked: number;
    answers: (["hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline", number])[];
  }
  interface Results {
    groups: Group[];
    winners: Winner[];
    coach: ("hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline")[];
  }
  interface Tournament {
    hands: number;
    prize: number;
    played: number;
    replays: number;
    leaders: Leader[];
    awards: Awards | null;
  }
  interface MoveValue {
    move: "hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline";
    label: string;
    value: number;
  }
  interface ChartSection {
    title: string;
    rows: ChartRow[];
  }
  interface MoveKey {
    move: "hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline";
    letter: string;
    label: string;
  }
  interface HandScene {
    cards: string[];
    total: number;
    soft: boolean;
    stake: number;
    doubled: boolean;
    active: boolean;
    outcome: "blackjack" | "win" | "push" | "lose" | "bust" | "dealerBlackjack" | "surrender" | null;
    called_off: boolean;
    chips_won: number;
    points_won: number;
  }
  interface Group {
    ending: "stand" | "hit" | "double" | "surrender" | "dealt" | "calledOff";
    cards: number;
    total: number;
    outcome: "blackjack" | "win" | "push" | "lose" | "bust" | "dealerBlackjack" | "surrender";
    players: number;
    chips: number;
  }
  interface Winner {
    player: string;
    chips: number;
  }
  interface Leader {
    player: string;
    place: number;
    score: number;
    climbed: number;
  }
  interface Awards {
    champions: Named;
    prize: number;
    sharpest: Named;
    given_away: number;
  }
  interface ChartRow {
    label: string;
    cells: ChartCell[];
  }
  interface Named {
    players: string[];
    count: number;
  }
  interface ChartCell {
    values: (["hit" | "stand" | "double" | "split" | "surrender" | "insure" | "decline", number])[];
    mark: "none" | "slip" | "mastered";
  }
}

declare namespace SetGame {
  interface BoardScene {
    kind: "board";
    mode: string;
    cards: CardScene[];
    last_set: CardScene[];
    claim_size: number;
    deck: number;
    scores: ScoreScene[];
    picks: Record<string, number[]>;
    taken: TakenScene | null;
    locked_until: Record<string, string>;
    over: boolean;
    cancelled: boolean;
    goal: number;
    started_at: string | null;
    rival: string | null;
    may_add_rival: string | null;
    times: SetTime[];
    slowest: SetTime | null;
  }
  interface PuzzleScene {
    kind: "puzzle";
    day: string;
    cards: CardScene[];
    picks: number[];
    found: number[][];
    solved: boolean;
    started_at: string | null;
    next_at: string | null;
    seconds: number | null;
    misses: number;
    streak: number;
    practice: boolean;
    ranked: boolean;
  }
  interface ExampleScene {
    cards: CardScene[];
    fifth: CardScene | null;
  }
  interface CardScene {
    label: number | null;
    number: number;
    color: string;
    shading: string;
    shape: string;
    hinted: boolean;
  }
  interface ScoreScene {
    player: string;
    score: number;
    place: number;
    rating: number | null;
    change: number;
    new_best: boolean;
  }
  interface TakenScene {
    player: string;
    labels: number[];
    fifth: CardScene | null;
  }
  interface SetTime {
    seconds: number;
    differences: number;
    by_rival: boolean;
  }
}
