"""Reading and writing puzzles, and what a CSV file costs beside plain lines."""

from pathlib import Path

from harness import Bench, Command

ROWS = 1_000_000
IN_MEMORY = 100_000
# A header, and a row with {0} for the puzzle, {1} for it with zeros and {2} for its solution.
LAYOUTS = {
    "plain lines": ("", "{0}\n"),
    "zeros and CRLF": ("", "{1}\r\n"),
    "rating tails": ("", "{0} ED=7.2/1.2/1.2\n"),
    "hash, puzzle, rating": ("", "00015097c6c3 {1}  7.2\n"),
    "CSV": ("id,puzzle,solution,clues,difficulty\n", "123456,{0},{2},27,2.2\n"),
}


def lay_out(bench: Bench, pairs: list[tuple[str, str]], layout: str, rows: int) -> Path:
    header, row = LAYOUTS[layout]
    block = "".join(row.format(puzzle, puzzle.replace(".", "0"), solution) for puzzle, solution in pairs)
    file = bench.scratch / "laid-out.txt"
    file.write_bytes((header + block * (rows // len(pairs))).encode())
    return file


def run(bench: Bench) -> None:
    program = bench.programs / "bench_formats"
    lines = bench.first_lines(bench.classic_files()[0], 10_000)
    solutions = bench.run([bench.nonet, "solve", lines], capture=True).splitlines()
    pairs = list(zip(lines.read_text().split(), solutions, strict=True))

    bench.heading("Formats, time a puzzle")
    bench.row("write lines", bench.own_time([program, "write", lines]))
    for layout in LAYOUTS:
        bench.row(
            f"read {layout}", bench.own_time([program, "read", lay_out(bench, pairs, layout, IN_MEMORY)])
        )
    for name in ("grid", "json", "solo", "pencilmarks"):
        converted = bench.scratch / f"converted.{name}"
        bench.run([bench.nonet, "convert", "--to", name, lines, "-o", converted])
        bench.row(f"read {name}", bench.own_time([program, "read", converted]))

    solve: Command = [bench.nonet, "solve", "--threads", "1"]
    plain = {"plain lines": bench.wall_time([*solve, lay_out(bench, pairs, "plain lines", ROWS)]) / ROWS}
    table = lay_out(bench, pairs, "CSV", ROWS)
    bench.row("solve a million CSV rows", bench.wall_time([*solve, table]) / ROWS, plain, "0.5x")
    bench.row("the same with --csv", bench.wall_time([*solve, "--csv", table]) / ROWS, plain, "0.5x")
