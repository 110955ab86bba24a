"""Finding the solution of a 9x9 and proving it the only one.
Jobs `solve` and `solve-avx2`: the command gets {file}, solves it in memory and prints "N us/puzzle".
"""

from pathlib import Path

from harness import Bench, Command, count_lines

AVX2 = {"NONET_SIMD": "avx2"}
# For the command line a file is repeated until it takes about this long, so that starting up does not count.
SECONDS = 0.4


def time_peers(bench: Bench, job: str, file: Path) -> dict[str, float]:
    return {peer.name: bench.own_time(peer.command(file=file)) for peer in bench.peers(job)}


def time_command_line(
    bench: Bench, file: Path, each: float, *options: str | int, env: dict[str, str] | None = None
) -> float:
    puzzles = count_lines(file)
    copies = max(1, round(SECONDS / (each * puzzles)))
    repeated = bench.scratch / "repeated.txt"
    repeated.write_bytes(file.read_bytes() * copies)
    return bench.wall_time([bench.nonet, "solve", *options, repeated], env) / (puzzles * copies)


def has_several_solutions(bench: Bench, file: Path) -> bool:
    return "multiple" in bench.run([bench.nonet, "check", bench.first_lines(file, 1)], capture=True)


def run(bench: Bench) -> None:
    solve: Command = [bench.programs / "bench_calls", "solve"]
    files = bench.classic_files()
    has_avx2 = bench.run([bench.nonet, "--version"], AVX2, capture=True, may_fail=True) != ""
    bench.heading("Solving, time a puzzle")
    for file in files:
        peers = time_peers(bench, "solve", file)
        # A search that may stop at any two solutions leaves less to gain.
        target, lone_target, avx2_target = (
            ("", "1.5x", "4x") if has_several_solutions(bench, file) else ("10x", "2x", "6x")
        )
        batch = bench.own_time([*solve, "many", file])
        bench.row(f"{file.stem}: library", batch, peers, target)
        bench.row(f"{file.stem}: one a call", bench.own_time([*solve, "one", file]), peers, lone_target)
        one_thread = time_command_line(bench, file, batch, "--threads", 1)
        bench.row(f"{file.stem}: command line", one_thread, peers)
        two_threads = time_command_line(bench, file, batch, "--threads", 2)
        bench.row(f"{file.stem}: two threads", two_threads, {"one thread": one_thread}, "1.8x")
        bench.row(
            f"{file.stem}: --json", time_command_line(bench, file, batch, "--threads", 1, "--json"), peers
        )
        if has_avx2:
            ours = bench.own_time([*solve, "many", file], AVX2)
            peers = time_peers(bench, "solve-avx2", file)
            bench.row(f"{file.stem}: library on AVX2", ours, peers, avx2_target)
            bench.row(f"{file.stem}: one a call on AVX2", bench.own_time([*solve, "one", file], AVX2), peers)
            as_text = time_command_line(bench, file, ours, "--threads", 1, env=AVX2)
            bench.row(f"{file.stem}: command line on AVX2", as_text, peers, avx2_target)
    lone = bench.first_lines(files[0], 1)
    bench.row(
        "one puzzle, the whole process",
        bench.wall_time([bench.nonet, "solve", lone], repeats=20),
        target="10 ms",
    )
