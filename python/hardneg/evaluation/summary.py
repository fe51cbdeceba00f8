"""A comparison as text for the terminal."""

from pathlib import Path

import polars as pl

from hardneg.evaluation.plan import ARMS, HEADLINE
from hardneg.terminal import table_text
from hardneg.warehouse import connect


def summary(workdir: Path) -> str:
    """The headline metric of each arm, also by kind, and how each differs from the baselines."""
    with connect(workdir) as warehouse:
        cells = warehouse.sql(
            """
            select 0 as place, 'nDCG@10, the mean of the seeds' as title, arm, benchmark,
                format('{:.1f}', avg(value)) as cell
            from eval_results where metric = $metric group by all
            union all
            select 1, format('By kind of question, on {}', benchmark), arm,
                format('{} ({})', kind, questions), format('{:.1f}', avg(value))
            from eval_kinds where metric = $metric group by all
            union all
            select 2, format('Against {}, with a paired 95% interval', baseline), arm, benchmark,
                format('{:+.1f} ({:+.1f}, {:+.1f})', difference, low, high)
            from eval_intervals
            order by place, title, list_position($arms, arm)
            """,
            params={"metric": HEADLINE, "arms": ARMS},
        ).pl()
    parts = cells.group_by("title", maintain_order=True)
    return "".join(f"\n{title}\n\n{_grid(part)}\n" for (title,), part in parts)


def _grid(cells: pl.DataFrame) -> str:
    """A column for each arm, since there are fewer of them than of benchmarks."""
    grid = cells.pivot("arm", index="benchmark", values="cell").sort("benchmark")
    return table_text(["", *grid.columns[1:]], grid.rows())
