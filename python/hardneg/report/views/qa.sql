-- FinQA or TAT-QA as the report reads it.
create or replace temp table report_rows as
select
    'default' as config,
    split,
    row_number() over (partition by split order by row_id) - 1 as position,
    row_id,
    query,
    document as positives,
    null as answer_line,
    hard_negatives as negatives,
    meta_negative_units as labels
from {dataset}_triplets;

create or replace temp view report_splits as
select 'default' as config, split, count(*) as rows from {dataset}_triplets
group by split;

create or replace temp view report_counts as
with units as (
    select 'Golds by kind' as attribute, unnest(meta_gold_units) as unit from {dataset}_triplets
    union all
    select 'Negatives by kind', unnest(meta_negative_units) from {dataset}_triplets
)

select 1 as place, attribute, split_part(unit, '_', 1) as value, count(*) as count from units
group by all;
