import duckdb
import pyarrow as pa

from hardneg.code_cache import cache_key, evict, remembered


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


def test_the_key_follows_the_inputs_and_every_module_of_the_package(tmp_path):
    module, helper = tmp_path / "landing.py", tmp_path / "helper.py"
    helper.write_text("LIMIT = 1")
    first = cache_key(module, "a")
    assert cache_key(module, "a") == first != cache_key(module, "b")
    helper.write_text("LIMIT = 2")
    assert cache_key(module, "a") != first


def test_eviction_takes_stale_entries_and_nothing_of_the_users(tmp_path):
    a, b, c, d, e = (letter * 16 for letter in "abcde")
    stale = [f"{a}/num/rows.parquet", f"{b}/{'1' * 64}.parquet", f"{c}.parquet"]
    kept = [f"{d}/num/rows.parquet", f"{e}/mine.parquet", "2025q1/sub.txt", "a.parquet"]
    for name in stale + kept:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    evict(tmp_path, keep=[d])
    assert set(tmp_path.rglob("*.*")) == {tmp_path / name for name in kept}
