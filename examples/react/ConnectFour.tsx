import "inarow/element";
import { type ReactElement, useState } from "react";

const START = "#rows=6&cols=7&k=4&gravity=1";

export function ConnectFour(): ReactElement {
  const [game, setGame] = useState(START);
  const [level, setLevel] = useState(4);
  return (
    <>
      <h1>Connect Four</h1>
      <inarow-board game={game} computer={`${level}`} onmove={({ target }) => setGame(target.game)} />
      <p>
        <label>
          Level {level}
          <input
            type="range"
            min={1}
            max={10}
            value={level}
            onChange={({ target }) => setLevel(target.valueAsNumber)}
          />
        </label>
      </p>
      <button onClick={() => setGame(START)}>New game</button>
    </>
  );
}
