-- The mix as the report reads it.
create or replace temp table report_rows as
select
    config, positions.split, position, row_id, query,
    [document] as positives,
    null as answer_line,
    hard_negatives as negatives,
    negative_axes as labels
from mix_triplets
inner join mix_positions as positions on row_id = row_key and layout = 'triplets';

create or replace temp view report_splits as
select config, split, count(*) as rows from report_rows
group by all;

create or replace temp view report_counts as
select 1 as place, 'Rows by kind' as attribute, meta_kind as value, count(*) as count
from mix_triplets
group by all
union all
select 2, 'Negatives by axis', axis, count(*)
from (select unnest(negative_axes) as axis from mix_triplets)
group by all;
