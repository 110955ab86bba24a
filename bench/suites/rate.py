"""Rating through `nonet rate` on one thread, and the time of a hint.
Job `rate`: the command gets {file}, or {stem} for the same name without `.txt`, and rates every puzzle in it.
"""

from harness import Bench, Command, count_lines

# Each file is sampled evenly, so that nonet takes about this long and slower peers stay bearable.
SECONDS = 0.3


def run(bench: Bench) -> None:
    rate: Command = [bench.nonet, "rate", "--threads", "1"]
    bench.heading("Rating, time a puzzle")
    for file in bench.classic_files():
        lines = file.read_text().splitlines(keepends=True)
        sample = bench.scratch / f"sample-{file.stem}.txt"
        count = 32
        while True:
            sample.write_text("".join(lines[:: max(1, len(lines) // count)]))
            if count >= len(lines) or bench.wall_time([*rate, sample], repeats=1) > SECONDS / 2:
                break
            count *= 2
        count = count_lines(sample)
        peers = {
            peer.name: bench.wall_time(peer.command(file=sample.name, stem=sample.stem), repeats=1) / count
            for peer in bench.peers("rate")
        }
        target = "20x" if "hardest" in file.stem else "40x"
        bench.row(f"{file.stem} ({count} puzzles)", bench.wall_time([*rate, sample]) / count, peers, target)

    bench.heading("Hints along the path of diabolical puzzles")
    for box, count, target in (("3x3", 200, "2 ms"), ("4x4", 10, "50 ms")):
        puzzles = bench.generated(f"diabolical-{box}", "-n", count, "--level", "diabolical", "--box", box)
        for statistic in ("mean", "worst"):
            seconds = bench.own_time([bench.programs / "bench_hint", statistic, puzzles])
            bench.row(f"{box} boxes, {statistic}", seconds, target=target)
