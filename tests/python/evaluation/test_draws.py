"""The rows that a run takes from the mix. None of it needs the extra."""

import duckdb
import polars as pl
import pytest

from hardneg.errors import UserError
from hardneg.evaluation.benchmarks import Asked, over_filings
from hardneg.evaluation.exports import exported, shards
from hardneg.evaluation.mix import draw
from hardneg.evaluation.spoilers import banned_companies


def places(workdir, batches):
    order = exported(workdir, "mix", "default", "train").pl()["query"].to_list()
    return [[order.index(row.query) for row in batch] for batch in batches]


def test_batches_are_runs_of_the_export_that_only_the_seed_changes(workdir):
    drawn = draw(workdir, 12, 4, 0, set())
    found = places(workdir, drawn.batches)
    assert found == [list(range(batch[0] // 4 * 4, batch[0] + 4)) for batch in found]
    assert drawn.kinds == {"figure": 6, "note": 6}
    assert drawn == draw(workdir, 12, 4, 0, set()) != draw(workdir, 12, 4, 1, set())
    assert draw(workdir, None, 4, 0, set()).kinds.total() == 32


def test_a_banned_company_is_in_no_row_and_no_batch_is_refilled(workdir):
    drawn = draw(workdir, 16, 4, 0, {2})
    assert "tallowmere" not in repr(drawn.batches)
    assert (drawn.companies, drawn.kinds.total()) == ({1, 3, 4}, 16)
    assert all(batch[0] // 4 == batch[-1] // 4 for batch in places(workdir, drawn.batches))


def test_a_mix_that_does_not_name_its_negatives_companies_serves_if_it_is_clean(workdir):
    [file] = shards(workdir, "mix", "default", "train")
    expected = draw(workdir, 8, 4, 0, {9}).batches
    pl.read_parquet(file.read_bytes()).drop("negative_ciks").write_parquet(file)
    assert draw(workdir, 8, 4, 0, {9}).batches == expected
    with pytest.raises(UserError, match="Build it again"):
        draw(workdir, 8, 4, 0, {2})


@pytest.mark.parametrize(("rows", "size", "cause"), [(33, 4, "Lower --rows"), (9, 3, "divide")])
def test_a_draw_that_the_mix_cannot_give_is_refused(workdir, rows, size, cause):
    with pytest.raises(UserError, match=cause):
        draw(workdir, rows, size, 0, set())


def test_a_company_stays_banned_in_later_runs(workdir, capsys):
    def benchmarks(cik):
        return list(over_filings("mine", [Asked("q", "a", [0], None)], {"a": ["text"]}, [cik]))

    assert banned_companies(workdir, benchmarks(2)) == {2}
    assert capsys.readouterr().out.count("holds 1 of the companies of mine") == 1
    assert banned_companies(workdir, benchmarks(9)) == {2, 9}


def test_a_row_knows_the_other_answers_in_its_batch(workdir):
    rows = exported(workdir, "mix", "default", "train").pl()
    with duckdb.connect(workdir / "warehouse.duckdb") as warehouse:
        warehouse.register("rows", rows.with_row_index("position"))
        warehouse.execute("""
            create table mix_published as from rows;
            create table mix_texts as select position as document_key, document as text from rows;
            create table mix_positions as
            select
                row_id as row_key, 'triplets' as layout, position, [position] as positives,
                [99] as negatives, if(position = 0, [0, 1, 4], [position]) as answers
            from rows
        """)
    batches = draw(workdir, None, 4, 0, set()).batches
    found = {row.query: row.collisions for batch in batches for row in batch if row.collisions}
    assert found == {rows["query"][0]: [rows["document"][1]]}


def test_the_samples_mix_can_be_drawn_from(sample):
    rows = [row for batch in draw(sample, 64, 32, 0, set()).batches for row in batch]
    assert len({row.query for row in rows if row.negatives}) == 64
