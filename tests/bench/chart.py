"""Draws docs/images/commands.svg from the first table of docs/benchmarks.md."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
SERIES = ((2, "1,000 skills", "#4f56d3"), (3, "10,000 skills", "#e08a1e"))
LEFT, TOP, ROW, UNIT = 190, 50, 22, 120


def chart():
    table = re.search(r"(?:^\|.*\n)+", (DOCS / "benchmarks.md").read_text(), re.MULTILINE)[0]
    rows = [[cell.strip(" `*") for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]
    units = int(max(float(row[column]) for row in rows for column, _, _ in SERIES)) + 1
    width, bottom = LEFT + units * UNIT + 30, TOP + ROW * len(rows)
    yield f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 30}" font-size="12"'
    yield f' font-family="sans-serif"><rect width="{width}" height="{bottom + 30}" fill="white"/>'
    for unit in range(units + 1):
        x = LEFT + unit * UNIT
        yield f'<path d="M{x} {TOP - 6}V{bottom}" stroke="{"#555" if unit == 1 else "#ddd"}"/>'
        yield f'<text x="{x}" y="{bottom + 16}" text-anchor="middle">{unit} F</text>'
    for place, (column, title, colour) in enumerate(SERIES):
        yield f'<text x="{LEFT + place * 110}" y="28" fill="{colour}" font-weight="bold">{title}</text>'
        for number, row in enumerate(rows):
            y, length = TOP + number * ROW + place * 8, float(row[column]) * UNIT
            yield f'<rect x="{LEFT}" y="{y}" width="{length:.0f}" height="7" fill="{colour}"/>'
    for number, row in enumerate(rows):
        yield f'<text x="{LEFT - 8}" y="{TOP + number * ROW + 12}" text-anchor="end">{row[0]}</text>'
    yield "</svg>\n"


if __name__ == "__main__":
    (DOCS / "images/commands.svg").write_text("\n".join(chart()))
