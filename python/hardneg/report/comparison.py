"""Reads what the report shows of `hardneg eval`: a bar for each arm on each benchmark."""

from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from hardneg.evaluation.plan import ARMS, HEADLINE
from hardneg.warehouse import as_records, records, table_names


class Comparison(NamedTuple):
    recipe: dict[str, Any]
    bars: list[dict[str, Any]]


def read_comparison(warehouse: DuckDBPyConnection) -> Comparison | None:
    if "eval_recipe" not in table_names(warehouse):
        return None
    bars = warehouse.execute(
        """
        select benchmark, arm, avg(value) as value, count(*) as seeds,
            any_value(difference) as gain, any_value(low) as low, any_value(high) as high
        from eval_results
        left join (from eval_intervals where baseline = 'untrained') using (arm, benchmark)
        where metric = $metric
        group by benchmark, arm
        order by benchmark, list_position($arms, arm)
        """,
        {"metric": HEADLINE, "arms": ARMS},
    )
    found = as_records(bars)
    return Comparison(records(warehouse, "from eval_recipe")[0], found)
