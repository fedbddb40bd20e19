type Cell = {
	row: number;
	col: number;
};
type Status = {
	kind: "turn";
	player: number;
	drawCertain: boolean;
} | {
	kind: "won";
	player: number;
	line: Cell[];
} | {
	kind: "draw";
};
type Level = "easy" | "medium" | "hard" | "best" | number;
/** The `detail` of the event `move`. The status is that after the move. */
export type MoveDetail = Cell & {
	player: number;
	status: Status;
};
type Events = {
	move: CustomEvent<MoveDetail>;
};
declare const Base: {
	new (): HTMLElement;
	prototype: HTMLElement;
};
export declare class InarowBoard extends Base {
	#private;
	constructor();
	/** A link. Setting it shows that game, and it follows the moves. */
	get game(): string;
	set game(link: string | null | undefined);
	/** A level. The computer plays every seat but the one that was to move when `game` was set. */
	get computer(): string | null;
	set computer(level: Level | `${number}` | null | undefined | (string & {}));
	/** Whether it takes no moves, and lets the reader step through the game instead. */
	get readonly(): boolean;
	set readonly(isReadonly: boolean);
}
export interface InarowBoard {
	addEventListener<Name extends keyof (Events & HTMLElementEventMap)>(name: Name, listener: (this: InarowBoard, event: (Events & HTMLElementEventMap)[Name]) => unknown, options?: boolean | AddEventListenerOptions): void;
	addEventListener(...words: Parameters<HTMLElement["addEventListener"]>): void;
}
declare global {
	interface HTMLElementTagNameMap {
		"inarow-board": InarowBoard;
	}
}
declare module "react" {
	namespace JSX {
		interface IntrinsicElements {
			"inarow-board": {
				game?: string;
				computer?: Level | `${number}`;
				readonly?: boolean;
				onmove?: (event: CustomEvent<MoveDetail> & {
					target: InarowBoard;
				}) => void;
				onerror?: (event: ErrorEvent) => void;
				[other: string]: unknown;
			};
		}
	}
}

export {};
