"""The strong player against OpenSpiel's IS-MCTS, with the same CPU time allowed for a move.

    pip install -e '.[openspiel]'
    python -m benchmarks.opponents_openspiel --games 100 --seconds 0.1

The two sit opposite each other, with a careful player on either side, and seats rotate.
"""

from time import process_time

import typer

from benchmarks.opponents import Timed, played, report
from benchmarks.opponents_adapter import ismcts_move
from rules.ges.balance import Contender, strategy, summary
from rules.ges.moves import Move
from rules.ges.players import Level, choose
from rules.ges.view import View


def main(
    games: int = 100,
    seconds: float = 0.1,
    careful_rollouts: bool = True,
    uct_c: float = 0.5,
    seed: str = "benchmark",
) -> None:
    def strong(view: View, seed: bytes) -> Move:
        deadline = process_time() + seconds
        return choose(view, Level.STRONG, seed, keep_going=lambda: process_time() < deadline)

    ours = Timed(strong)
    theirs = Timed(lambda view, seed: ismcts_move(view, seed, seconds, careful_rollouts, uct_c))
    careful = strategy(Contender.CAREFUL)
    balance = summary(played([ours, careful, theirs, careful], games, seed))
    report("strong", balance.win_rates[0], games, ours)
    report("OpenSpiel IS-MCTS", balance.win_rates[2], games, theirs)
    print(f"void {balance.void_rate:.1%}; {balance.mean_turns:.0f} turns")


if __name__ == "__main__":
    typer.run(main)
