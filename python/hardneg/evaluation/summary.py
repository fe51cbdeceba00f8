"""A comparison as text for the terminal."""

from pathlib import Path

import polars as pl

from hardneg.evaluation.plan import ARMS, HEADLINE
from hardneg.warehouse import connect

TABLE_STYLE = pl.Config(
    tbl_formatting="MARKDOWN",
    tbl_hide_column_data_types=True,
    tbl_hide_dataframe_shape=True,
    tbl_rows=-1,
    tbl_cols=-1,
    tbl_width_chars=-1,
    apply_on_context_enter=True,
)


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
    with TABLE_STYLE:
        tables = [
            f"{title}\n\n{_grid(part)}\n"
            for (title,), part in cells.group_by("title", maintain_order=True)
        ]
    return "\n".join(["", *tables])


def _grid(cells: pl.DataFrame) -> pl.DataFrame:
    return cells.pivot("benchmark", index="arm", values="cell", sort_columns=True).fill_null("")
