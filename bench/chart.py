"""Draws docs/images/lead.svg from the table of docs/performance.md, so that the two cannot disagree."""

import html
import math
import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
WIDTH, LABELS, ROW, MARGIN = 760, 330, 22, 26
TICKS = (1, 2, 5, 10, 20, 50, 100)


def leads() -> list[tuple[str, float]]:
    """The rows whose lead is in bold."""
    rows = re.findall(
        r"^\| ([^|]+) \|.*\| \*\*([0-9.]+)x\*\* \|", (DOCS / "performance.md").read_text(), re.M
    )
    return [(work.replace("`", ""), float(lead)) for work, lead in rows]


def x_of(lead: float) -> float:
    return LABELS + math.log(lead, TICKS[-1]) * (WIDTH - LABELS - 60)


def text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{html.escape(words)}</text>'


def main() -> None:
    rows = leads()
    bottom = MARGIN + ROW * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + MARGIN}" width="{WIDTH}"',
        ' font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        text(LABELS, 17, "start", "Times as fast as the fastest peer (logarithmic)"),
    ]
    for tick in TICKS:
        parts.append(f'<path d="M{x_of(tick):.0f} {MARGIN}V{bottom}" stroke="#ddd"/>')
        parts.append(text(x_of(tick), bottom + 16, "middle", f"{tick}x"))
    for index, (work, lead) in enumerate(rows):
        middle = MARGIN + ROW * index + ROW // 2
        parts.append(f'<path d="M{LABELS} {middle}H{x_of(lead):.0f}" stroke="#2563a8" stroke-width="15"/>')
        parts.append(text(LABELS - 8, middle + 4, "end", work))
        parts.append(text(x_of(lead) + 5, middle + 4, "start", f"{lead:g}x"))
    (DOCS / "images" / "lead.svg").write_text("\n".join([*parts, "</svg>\n"]))


if __name__ == "__main__":
    main()
