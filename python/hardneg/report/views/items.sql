-- The Item dataset as the report reads it.
create or replace temp view report_negatives as
select
    outcomes.row_id,
    negatives.margin,
    negatives.rank,
    negatives.is_same_item,
    concat_ws(': ', 'Item ' || passages.item, passages.heading) as label
from item_negatives as negatives
inner join item_passages as passages using (passage_id)
inner join item_outcomes as outcomes on negatives.positive_id = outcomes.passage_id
where negatives.is_kept and outcomes.is_kept;

create or replace temp table report_rows as
with labels as (
    select row_id, list(label order by margin, rank) as labels from report_negatives
    group by row_id
)

select
    'default' as config,
    split,
    row_number() over (partition by split order by row_id) - 1 as position,
    row_id,
    query,
    [document] as positives,
    null as answer_line,
    hard_negatives as negatives,
    labels
from item_triplets
inner join labels using (row_id);

create or replace temp view report_splits as
select 'default' as config, split, count(*) as rows from item_triplets
group by split;

create or replace temp view report_counts as
select 1 as place, 'Rows by Item' as attribute, 'Item ' || meta_item as value, count(*) as count
from item_triplets
group by all
union all
select 2, 'Rows by wording', meta_style, count(*) from item_triplets
group by all
union all
select 2, 'Negatives by place', if(is_same_item, 'same Item', 'other Item'), count(*)
from report_negatives
group by all;
