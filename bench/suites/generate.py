"""Making puzzles, and canonical forms: one thread, the whole process.
Job `generate`: the command gets {count} and {solo}, a grid and level as Simon Tatham's Solo names them.
Job `generate-minimal`: it gets {count}, and makes random minimal 9x9 puzzles.
Job `canon`: it gets {file}.
"""

from harness import Bench, Command, count_lines

# Our options, and Solo's name for the matching level.
LEVELS = {"easy --sparse": "dt", "medium": "db", "hard": "di", "diabolical": "de"}
TECHNIQUES = {
    "swordfish": (60, "50 ms"),
    "xyz-wing": (100, "50 ms"),
    "bug-1": (100, "50 ms"),
    "jellyfish": (20, "2 s"),
    "hidden-quad": (8, "2 s"),
}
# Each side makes as many puzzles as take it about this long, so that starting up does not count.
SECONDS = 0.5


def ours(bench: Bench, options: str) -> Command:
    return [bench.nonet, "generate", "--seed", bench.seed, "--threads", 1, *options.split(), "-n", "{count}"]


def time_each(bench: Bench, command: Command, count: int, repeats: int = 0) -> float:
    words = [str(word).replace("{count}", str(count)) for word in command]
    return bench.wall_time(words, repeats=repeats) / count


def time_many(bench: Bench, command: Command) -> float:
    count = 1
    while (each := time_each(bench, command, count, repeats=1)) * count < SECONDS / 8:
        count *= 4
    return time_each(bench, command, max(8, round(SECONDS / each)))


def time_peers(bench: Bench, job: str, **values: str) -> dict[str, float]:
    return {peer.name: time_many(bench, peer.command(count="{count}", **values)) for peer in bench.peers(job)}


def run(bench: Bench) -> None:
    bench.heading("Generating, time a puzzle")
    minimal = time_many(bench, ours(bench, "--level any --minimal"))
    bench.row("3x3 random minimal", minimal, time_peers(bench, "generate-minimal"), "6x")
    for box in ("3x3", "2x5", "3x4", "4x4"):
        for level, solo_level in LEVELS.items():
            each = time_many(bench, ours(bench, f"--box {box} --level {level}"))
            peers = time_peers(bench, "generate", solo=box + solo_level)
            bench.row(f"{box} {level}", each, peers, "50x" if box == "3x3" else "10x")
    for technique, (count, target) in TECHNIQUES.items():
        each = time_each(bench, ours(bench, f"--technique {technique}"), count, repeats=1)
        bench.row(f"3x3 {technique}", each, target=target)

    bench.heading("Canonical forms, time a puzzle")
    for name, clues in (("random-minimal", ["--minimal"]), ("full-grids", ["--clues", "81"])):
        file = bench.generated(name, "-n", 50_000, "--level", "any", *clues)
        count = count_lines(file)
        peers = {peer.name: bench.wall_time(peer.command(file=file)) / count for peer in bench.peers("canon")}
        bench.row(name, bench.wall_time([bench.nonet, "canon", "--threads", 1, file]) / count, peers, "3x")
