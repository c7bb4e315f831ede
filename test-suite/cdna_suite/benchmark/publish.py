"""Writes results into docs/benchmark.md: its tables and its chart."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..tools import write_whole
from .results import NEXT, NEXT_WITH_STAGE, OURS, STOCK, Results
from .tables import by_folder, compilers, tables

BEGIN, END = "<!-- begin generated -->", "<!-- end generated -->"
# Colour and radius. The radii keep equal figures from hiding each other.
MARKS = {
    STOCK: ("#8c8c8c", 6),
    NEXT: ("#e69f00", 4),
    NEXT_WITH_STAGE: ("#a04000", 2),
    OURS: ("#0072b2", 5),
}
LEFT, TOP, PER_POINT, ROW = 290, 76, 5, 16


def chart(results: Results) -> bytes:
    """A row for each kernel, and on it a dot for each compiler's busy share."""
    folders = by_folder(results)
    width, height = (
        LEFT + 104 * PER_POINT,
        TOP + ROW * (len(results) + 2 * len(folders)),
    )
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg")
    svg.attrib |= {"width": str(width), "height": str(height)}
    svg.attrib |= {"font-family": "sans-serif", "font-size": "11"}

    def draw(tag: str, text: str | None = None, **attributes: object) -> None:
        spelt = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
        SubElement(svg, tag, spelt).text = text

    def dot(compiler: str, x: float, y: int) -> None:
        draw("circle", cx=x, cy=y, fill=MARKS[compiler][0], r=MARKS[compiler][1])

    def across(busy: float) -> float:
        return round(LEFT + busy * PER_POINT, 1)

    draw("rect", width=width, height=height, fill="white")
    title = "Matrix unit busy in the MFMA loops, % of clocks (modelled)"
    draw("text", title, x=LEFT, y=20, font_size=14)
    for place, compiler in enumerate(compilers(results)):
        dot(compiler, LEFT + 6 + 130 * place, 40)
        draw("text", compiler, x=LEFT + 17 + 130 * place, y=44)
    for busy in range(0, 101, 20):
        x = across(busy)
        draw("line", x1=x, x2=x, y1=TOP - 6, y2=height - ROW, stroke="#e4e4e4")
        draw("text", str(busy), x=x, y=TOP - 10, text_anchor="middle")
    y = TOP
    for folder, rows in folders.items():
        draw(
            "text", folder, x=LEFT - 10, y=y + 4, text_anchor="end", font_weight="bold"
        )
        for kernel, row in sorted(rows.items(), key=lambda item: -item[1][OURS].busy):
            y += ROW
            draw("text", kernel, x=LEFT - 10, y=y + 4, text_anchor="end")
            start, end = across(row[STOCK].busy), across(row[OURS].busy)
            draw("line", x1=start, x2=end, y1=y, y2=y, stroke="#b0b0b0")
            for compiler in sorted(row, key=lambda name: -MARKS[name][1]):
                dot(compiler, across(row[compiler].busy), y)
        y += 2 * ROW
    indent(svg)
    return (tostring(svg, encoding="unicode") + "\n").encode()


def publish(results: Results, page: Path) -> None:
    """The chart goes beside the page."""
    before, begin, rest = page.read_text().partition(BEGIN)
    _, end, after = rest.partition(END)
    if not end:
        raise OSError(f"{page} lacks the lines {BEGIN} and {END}")
    picture = page.with_suffix(".svg")
    image = f"![Modelled busy share of each kernel under each compiler]({picture.name})"
    write_whole(picture, chart(results))
    text = f"{before}{begin}\n\n{image}\n\n{tables(results)}\n\n{end}{after}"
    write_whole(page, text.encode())
