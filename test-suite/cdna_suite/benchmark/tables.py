"""Results as Markdown tables, for the terminal and for docs/benchmark.md."""

from collections.abc import Callable, Sequence
from statistics import geometric_mean

from .results import NEXT, NEXT_WITH_STAGE, OURS, STOCK, Figures, Results

Row = dict[str, Figures]


def compilers(results: Results) -> list[str]:
    present = {name for row in results.values() for name in row}
    return [name for name in (STOCK, NEXT, NEXT_WITH_STAGE, OURS) if name in present]


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the heading. All but the first column hold figures."""
    widths = [max(len(cell) for cell in column) for column in zip(*rows)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    lines = []
    for first, *rest in rows[0], rule, *rows[1:]:
        cells = [first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def summary(rows: list[Row], names: list[str]) -> str:
    lines = [["", *names]]

    def line(
        title: str, among: list[Row], figure: Callable[[list[Row], str], str]
    ) -> None:
        """Where a compiler failed, stock's figures stand in for its own."""
        filled = [dict.fromkeys(names, row[STOCK]) | row for row in among]
        if filled:
            lines.append([title, *(figure(filled, name) for name in names)])

    def mean(key: str) -> Callable[[list[Row], str], str]:
        return lambda rs, n: f"{geometric_mean(getattr(r[n], key) for r in rs):.1f}"

    def total(key: str) -> Callable[[list[Row], str], str]:
        return lambda rs, n: f"{sum(getattr(r[n], key) for r in rs):,}"

    def ratio(
        key: str, combine: Callable[[list[float]], float] = geometric_mean
    ) -> Callable[[list[Row], str], str]:
        def figure(among: list[Row], name: str) -> str:
            ratios = [getattr(r[name], key) / getattr(r[STOCK], key) for r in among]
            return f"{combine(ratios):.2f}x" if all(ratios) else "-"

        return figure

    one = [row for row in rows if row[STOCK].waves == 1]
    several = [row for row in rows if row[STOCK].waves != 1]
    line(f"Busy %, one wave ({len(one)} of {len(rows)})", one, mean("busy"))
    line("The same with slow memory", one, mean("busy_slow_memory"))
    line(
        f"Busy %, several waves ({len(several)} of {len(rows)})", several, mean("busy")
    )
    for key in "copies", "moves", "spills":
        line(f"Loop {key}", rows, total(key))
    line("llvm-mca's cycles", rows, ratio("mca_cycles"))
    line("Instructions run, short K", rows, ratio("instructions_short"))
    line("Instructions run, long K", rows, ratio("instructions_long"))
    line("Code size", rows, ratio("size"))
    line("Compile time", rows, ratio("compile_seconds"))
    line("Compile time, worst kernel", rows, ratio("compile_seconds", max))
    return table(lines)


def details(rows: dict[str, Row], names: list[str]) -> str:
    pairs = {
        "Copies": "copies",
        "Spills": "spills",
        "Registers": "registers",
        "Waves": "waves",
        "llvm-mca": "mca_cycles",
        "Short K": "instructions_short",
        "Long K": "instructions_long",
    }
    lines = [["Kernel", *names, *pairs, "Seconds"]]
    for kernel, row in rows.items():
        stock, ours = row[STOCK], row[OURS]
        lines.append(
            [
                kernel,
                *(f"{row[name].busy:.0f}" if name in row else "-" for name in names),
                *(f"{getattr(stock, k)} / {getattr(ours, k)}" for k in pairs.values()),
                f"{stock.compile_seconds:.2f} / {ours.compile_seconds:.2f}",
            ]
        )
    return table(lines)


def by_folder(results: Results) -> dict[str, dict[str, Row]]:
    folders: dict[str, dict[str, Row]] = {}
    for kernel, row in results.items():
        folder, _, name = kernel.partition("/")
        folders.setdefault(folder, {})[name] = row
    return folders


def tables(results: Results) -> str:
    names, parts = compilers(results), []
    for folder, rows in by_folder(results).items():
        parts += [f"### The `{folder}` kernels", summary(list(rows.values()), names)]
        parts += [f"Busy % for each compiler, then pairs of {STOCK} / {OURS}:"]
        parts += [details(rows, names)]
    return "\n\n".join(parts)
