// The entry point `inarow/element`: the page's own board, as <inarow-board>.

import { type Bindings, load, styleSheet } from "./element/assets.js";
import { think } from "./element/computer.js";
import type { Cell, Level, Status } from "./types.js";

/** The `detail` of the event `move`. The status is that after the move. */
export type MoveDetail = Cell & { player: number; status: Status };

type Events = { move: CustomEvent<MoveDetail> };

const ATTRIBUTES = ["game", "computer", "readonly"] as const;

// A server that renders a page has no elements, and only needs the import to succeed.
const Base = globalThis.HTMLElement ?? Object;

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- it only adds the type of one event
export class InarowBoard extends Base {
  /** @internal */
  static observedAttributes = ATTRIBUTES;

  #root = document.createElement("div");
  /** It exists while the element is in a page. */
  #board?: Bindings["RawBoard"]["prototype"];
  #link = "";
  /** Whether `#link` has been set since the board last read it. */
  #isNew = true;
  /** Who was to move when it was. */
  #you?: number;
  #level?: string;
  #isDue = false;
  #search?: AbortController;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styleSheet()];
    shadow.append(Object.assign(this.#root, { className: "element" }));
  }

  /** A link. Setting it shows that game, and it follows the moves. */
  get game(): string {
    return this.#link;
  }

  set game(link: string | null | undefined) {
    // A framework may hand back what it has just read, and that must not change who sits where.
    if (String(link ?? "") === this.#link) return;
    [this.#link, this.#isNew] = [String(link ?? ""), true];
    this.#update();
  }

  /** A level. The computer plays every seat but the one that was to move when `game` was set. */
  get computer(): string | null {
    return this.getAttribute("computer");
  }

  set computer(level: Level | `${number}` | null | undefined | (string & {})) {
    if (level === null || level === undefined) this.removeAttribute("computer");
    else this.setAttribute("computer", String(level));
  }

  /** Whether it takes no moves, and lets the reader step through the game instead. */
  get readonly(): boolean {
    return this.hasAttribute("readonly");
  }

  set readonly(isReadonly: boolean) {
    this.toggleAttribute("readonly", Boolean(isReadonly));
  }

  /** @internal */
  attributeChangedCallback(name: string, _: unknown, value: string | null): void {
    if (name === "game") this.game = value;
    else this.#update();
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the element was defined would hide its accessor.
    for (const name of ATTRIBUTES.filter((it) => Object.hasOwn(this, it))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#update();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#update();
  }

  /** Brings the board in line with all that has changed meanwhile. */
  #update(): void {
    this.#search?.abort();
    if (this.#isDue) return;
    this.#isDue = true;
    load()
      .finally(() => (this.#isDue = false))
      .then((bindings) => this.#open(bindings))
      .catch((error) => this.#fail(error));
  }

  #open({ RawBoard, levelName }: Bindings): void {
    if (!this.isConnected) {
      this.#board?.free();
      this.#board = undefined;
      return;
    }
    const isUnread = this.#isNew || !this.#board;
    this.#board ??= new RawBoard(this.#root, (row: number, col: number) => this.#choose({ row, col }));
    if (isUnread) this.#board.open(this.#link);
    if (this.#isNew) [this.#you, this.#isNew, this.#link] = [this.#board.toMove(), false, this.#board.link()];
    this.#level = this.computer === null || this.readonly ? undefined : levelName(this.computer);
    this.#draw();
  }

  #isComputersTurn(): boolean {
    return this.#level !== undefined && ![undefined, this.#you].includes(this.#board?.toMove());
  }

  #draw(): void {
    this.#board?.draw(this.#level ? this.#you : undefined, this.readonly);
    this.#search?.abort();
    if (!this.#level || !this.#isComputersTurn()) return;
    const { signal } = (this.#search = new AbortController());
    think(this.#link, this.#level, signal).then(
      (cell) => signal.aborted || this.#play(cell),
      (error) => signal.aborted || this.#fail(error),
    );
  }

  #choose(cell: Cell): void {
    if (!this.readonly && !this.#isDue && !this.#isComputersTurn()) this.#play(cell);
  }

  #play({ row, col }: Cell): void {
    const detail = this.#board?.play(row, col);
    this.#link = this.#board?.link() ?? this.#link;
    this.#draw();
    if (detail) this.dispatchEvent(new CustomEvent("move", { detail: JSON.parse(detail), bubbles: true }));
  }

  #fail(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    if (this.#board) this.#board.draw(undefined, true, message);
    else
      this.#root.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent: message }));
    this.dispatchEvent(new ErrorEvent("error", { message, error }));
  }
}

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- as above
export interface InarowBoard {
  addEventListener<Name extends keyof (Events & HTMLElementEventMap)>(
    name: Name,
    listener: (this: InarowBoard, event: (Events & HTMLElementEventMap)[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...words: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "inarow-board": InarowBoard;
  }
}

// It names none of React's own types, so a program without React compiles too.
declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it so
  namespace JSX {
    interface IntrinsicElements {
      "inarow-board": {
        game?: string;
        computer?: Level | `${number}`;
        readonly?: boolean;
        onmove?: (event: CustomEvent<MoveDetail> & { target: InarowBoard }) => void;
        onerror?: (event: ErrorEvent) => void;
        [other: string]: unknown;
      };
    }
  }
}

if (globalThis.customElements && !customElements.get("inarow-board"))
  customElements.define("inarow-board", InarowBoard);
