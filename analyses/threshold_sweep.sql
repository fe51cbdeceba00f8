-- What a threshold would cost at other values, out of everything that reached its rule in the
-- last build. Later rules are left aside, and spare rows may make up for some of the loss.
-- parameter var = all: the name of one var
create or replace temp table measures (
    dataset varchar, var varchar, unit varchar, is_floor boolean, step decimal(4, 2), measure double
);

-- table: xbrl_funnel
insert into measures
select 'xbrl', 'xbrl_min_negatives', 'rows', true, 1, negatives from xbrl_rows;

-- table: items_funnel
insert into measures
select 'items', 'items_passage_numeric_share', 'passages', false, 0.05, numeric_share
from item_passages
union all
select 'items', 'items_query_overlap', 'wordings', false, 0.1, overlap from item_queries
union all
select 'items', 'items_local_similarity', 'negatives', false, 0.02, score from item_verdicts
union all
select 'items', 'items_lexical_margin', 'rows', false, 0.05, lexical_margin from item_outcomes
union all
select 'items', 'items_same_item_negatives', 'rows', true, 1, same_item_negatives from item_outcomes
union all
select 'items', 'items_min_negatives', 'rows', true, 1, count_if(is_kept)
from item_negatives
group by positive_id
union all
select 'items', 'items_specificity_floor', 'rows', true, 0.5, specificity from item_specificity;

-- Only shipped rows keep their lists, so this starts at the present floor.
insert into measures
select dataset, 'qa_min_negatives', 'rows', true, 1, least(negatives, 12) from shipped
where dataset in ('finqa', 'tatqa');

select error('Nothing here is measured for ' || getvariable('var') || '. Leave var out to see all.')
where getvariable('var') != 'all' and getvariable('var') not in (select var from measures);

with

steps as (
    select
        dataset, var, unit, is_floor,
        -- The strictest value, in whole steps, that keeps the thing.
        step * cast(
            if(is_floor, floor(round(measure / step, 6)), ceil(round(measure / step, 6))) as integer
        ) as value,
        count(*) as things
    from measures
    where measure is not null and getvariable('var') in ('all', var)
    group by all
),

totals as (
    select
        *,
        sum(things) over (partition by dataset, var order by if(is_floor, -value, value)) as kept,
        sum(things) over (partition by dataset, var) as reached
    from steps
)

select
    dataset, var, value, unit, kept,
    reached - kept as lost,
    round(100 * lost / reached, 1) as percent_lost
from totals
order by dataset, var, value;
