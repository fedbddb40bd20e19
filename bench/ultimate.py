#!/usr/bin/env python3
"""Plays level 10 against OpenSpiel's MCTSBot at Ultimate. Needs `pip install open_spiel`.

Each random opening is played twice, with the sides changed. Thinking time is CPU time, and ours
includes starting the program for each game.
"""

import argparse
import random
import resource
import subprocess
import time

import pyspiel

GAME = pyspiel.load_game("ultimate_tic_tac_toe")
OPENING_MOVES = 4


class Game:
    """OpenSpiel's state, where a free move is two actions, and the moves by inarow's names."""

    def __init__(self) -> None:
        self.state = GAME.new_initial_state()
        self.names: list[str] = []
        self.board = 0

    def is_free(self) -> bool:
        action = self.state.legal_actions()[0]
        return self.state.action_to_string(action).startswith("Choose")

    def act(self, action: int) -> None:
        if action not in self.state.legal_actions():
            raise SystemExit(f"OpenSpiel refuses a move after {''.join(self.names)}")
        if not self.is_free():
            row = self.board // 3 * 3 + action // 3
            col = self.board % 3 * 3 + action % 3
            self.names.append(f"{'abcdefghi'[col]}{9 - row}")
        self.board = action
        self.state.apply_action(action)

    def play(self, name: str) -> None:
        row, col = 9 - int(name[1]), "abcdefghi".index(name[0])
        if self.is_free():
            self.act(row // 3 * 3 + col // 3)
        self.act(row % 3 * 3 + col % 3)
        if self.names[-1] != name:
            raise SystemExit(f"OpenSpiel refuses {name} after {''.join(self.names[:-1])}")


def play(number: int, options: argparse.Namespace) -> tuple[float, int, int, float]:
    """Our result from -1 to 1, our moves, the bot's moves and the bot's seconds."""
    game, chance = Game(), random.Random(number // 2)
    while len(game.names) < OPENING_MOVES:
        game.act(chance.choice(game.state.legal_actions()))
    rollouts = pyspiel.RandomRolloutEvaluator(1, number)
    bot = pyspiel.MCTSBot(GAME, rollouts, options.uct, options.simulations, 1000, True, number, False)
    command = [options.inarow, *"move --variant ultimate --rows 9 --cols 9 -k 3 --moves -".split()]
    command += ["--time", options.time, "--seed", str(number)]
    seat, our_moves, seconds = number % 2, 0, 0.0
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as ours:
        assert ours.stdin and ours.stdout
        while not game.state.is_terminal():
            if game.state.current_player() == seat:
                print("".join(game.names), file=ours.stdin, flush=True)
                game.play(ours.stdout.readline().strip())
                our_moves += 1
            else:
                start = time.process_time()
                action = bot.step(game.state)
                seconds += time.process_time() - start
                game.act(action)
    their_moves = len(game.names) - OPENING_MOVES - our_moves
    return game.state.returns()[seat], our_moves, their_moves, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inarow", help="the path of the program")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--time", default="0.003", help="our seconds for a move")
    parser.add_argument("--simulations", type=int, default=10_000, help="the bot's, for an action")
    parser.add_argument("--uct", type=float, default=2**0.5, help="the bot's exploration constant")
    options = parser.parse_args()
    games = [play(number, options) for number in range(options.games)]
    results, our_moves, their_moves, their_seconds = zip(*games)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    ours = 1000 * (usage.ru_utime + usage.ru_stime) / sum(our_moves)
    theirs = 1000 * sum(their_seconds) / sum(their_moves)
    won, drawn, lost = (results.count(result) for result in (1, 0, -1))
    print(f"won {won}, drew {drawn}, lost {lost}: {(won + drawn / 2) / len(games):.1%}")
    print(f"ms a move: inarow {ours:.1f}, MCTSBot {theirs:.1f}, {theirs / ours:.0f} times as much")


if __name__ == "__main__":
    main()
