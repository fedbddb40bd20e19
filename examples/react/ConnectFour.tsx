import { type Cell, Game, type MoveValue } from "inarow";
import { analyze, bestMove } from "inarow/async";
import { type ReactElement, useEffect, useState } from "react";

const newGame = (): Game => new Game({ rows: 6, cols: 7, k: 4, gravity: true });

function after(game: Game, cell: Cell): Game {
  const next = game.clone();
  next.play(cell);
  return next;
}

function label({ outcome, in: moves, estimate }: MoveValue): string {
  if (outcome) return `${outcome} ${moves ?? ""}`;
  return estimate === null ? "" : `~${Math.round(estimate * 100)}%`;
}

export function ConnectFour(): ReactElement {
  const [game, setGame] = useState(newGame);
  const [values, setValues] = useState<MoveValue[]>([]);
  const { status, grid } = game;
  const isYours = status.kind === "turn" && status.player === 1;

  useEffect(() => {
    if (status.kind !== "turn") return;
    const stop = new AbortController();
    const { signal } = stop;
    const search = isYours
      ? analyze(game, { top: 7, signal, onUpdate: setValues })
      : bestMove(game, { level: "medium", signal }).then((cell) => setGame(after(game, cell)));
    search.catch((error) => signal.aborted || reportError(error));
    return () => {
      stop.abort();
      setValues([]);
    };
  }, [game]);

  const column = (col: number): ReactElement => {
    const cell = game.legalMoves().find((move) => move.col === col);
    const value = values.find((move) => move.col === col);
    return (
      <button key={col} aria-disabled={!isYours || !cell} onClick={() => isYours && cell && setGame(after(game, cell))}>
        <span className="unseen">Column {col + 1}</span>
        <small className={value?.outcome ?? ""}>{value && label(value)}</small>
        {grid.map((players, row) => (
          <i key={row} data-player={players[col]} />
        ))}
      </button>
    );
  };

  const ending = status.kind === "won" ? ["You win!", "The computer wins"][status.player - 1] : "A draw";
  return (
    <>
      <h1 aria-live="polite">{status.kind !== "turn" ? ending : isYours ? "Your turn" : "Thinking…"}</h1>
      <div className="rack">{grid[0].map((_, col) => column(col))}</div>
      <button onClick={() => setGame(newGame)}>New game</button>
    </>
  );
}
