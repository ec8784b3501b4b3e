"""Collects the figures, as Markdown tables and a chart."""

import math
import sys
from dataclasses import dataclass, field


def rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.1f}" if value >= 2 else f"{value:.2f}"


@dataclass
class Report:
    rates: list[str] = field(default_factory=list)
    cached_rates: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    ratios: dict[str, float] = field(default_factory=dict)
    has_postgres: bool = False
    misses: int = 0

    def compare(
        self,
        name: str,
        ours: float,
        theirs: float,
        floor: float | None,
        postgres: float | None = None,
        *,
        is_cached: bool = False,
    ) -> None:
        """Only uncached rates go into the chart."""
        if not is_cached:
            self.ratios[name] = ours / theirs
        cells = [
            name,
            rounded(ours),
            rounded(theirs),
            f"**{rounded(ours / theirs)}**",
            self.verdict(str(floor), ours / theirs >= floor) if floor else "",
        ]
        if postgres is not None:
            self.has_postgres = True
            is_met = postgres >= 2 * theirs or name.startswith("Create")
            cells.append(self.verdict(f"{rounded(postgres)} ({rounded(postgres / theirs)} times)", is_met))
        self.add(self.cached_rates if is_cached else self.rates, cells)

    def check(
        self,
        name: str,
        value: float,
        at_least: float = -math.inf,
        at_most: float = math.inf,
        decimals: int | None = None,
    ) -> None:
        target = (
            f"at most {at_most}" if at_most < math.inf else f"at least {at_least:.3g}" if at_least > -math.inf else ""
        )
        shown = rounded(value) if decimals is None else f"{value:.{decimals}f}"
        self.add(self.checks, [name, shown, self.verdict(target, at_least <= value <= at_most)])

    def verdict(self, target: str, is_met: bool) -> str:
        self.misses += not is_met
        return target if is_met else f"{target}, **missed**"

    def add(self, rows: list[str], cells: list[str]) -> None:
        rows.append(f"| {' | '.join(cells)} |")
        print(rows[-1], file=sys.stderr)

    def markdown(self) -> str:
        def table(header: list[str], rows: list[str]) -> str:
            return "\n".join([f"| {' | '.join(header)} |", "|---|" + "--:|" * (len(header) - 1), *rows]) if rows else ""

        header = ["Marquee", "PocketBase", "Times", "Floor", *["On PostgreSQL"] * self.has_postgres]
        tables = [
            table(["Requests a second, uncached", *header], self.rates),
            table(["Requests a second, cached", *header], self.cached_rates),
            table(["Measure", "Result", "Target"], self.checks),
        ]
        return "\n\n".join(filter(None, tables))

    def chart(self) -> str:
        """Bars on a logarithmic scale that starts at PocketBase's own rate."""
        left, decade, height = 390, 120, 30 * len(self.ratios) + 70
        parts = [f'<rect width="800" height="{height}" rx="8" fill="#fff"/>']
        parts.append(
            '<text x="16" y="26" font-weight="600">Uncached requests a second, as a multiple of PocketBase\'s</text>'
        )
        for power in range(4):
            x = left + power * decade
            parts.append(f'<path d="M{x} 40V{height - 28}" stroke="#ddd"/>')
            parts.append(f'<text x="{x}" y="{height - 10}" text-anchor="middle" fill="#666">{10**power:,}×</text>')
        for row, (name, ratio) in enumerate(self.ratios.items()):
            y, width = 46 + row * 30, max(0.0, math.log10(ratio) * decade)
            parts.append(f'<text x="{left - 10}" y="{y + 14}" text-anchor="end">{name}</text>')
            parts.append(f'<rect x="{left}" y="{y}" width="{width:.0f}" height="20" fill="#b4232c"/>')
            parts.append(f'<text x="{left + width + 6:.0f}" y="{y + 14}" font-weight="600">{rounded(ratio)}×</text>')
        font = 'font-family="sans-serif" font-size="13"'
        opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 {height}" {font}>'
        return "\n".join([opening, *parts, "</svg>\n"])
