import duckdb
import pyarrow as pa

from hardneg.items.memo import remembered


def test_only_other_rows_make_the_table_again(tmp_path):
    made = []

    def remember(rows):
        def make():
            made.append(rows)
            return pa.table({"run": [len(made)]})

        return remembered(tmp_path, [duckdb.sql(f"values {rows}")], make)["run"].to_pylist()

    assert remember("(1, 'a'), (2, 'b')") == [1]
    assert remember("(2, 'b'), (1, 'a')") == [1]
    assert remember("(1, 'b'), (2, 'a')") == [2]
    assert len(list(tmp_path.iterdir())) == 1
