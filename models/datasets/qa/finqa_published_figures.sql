-- One row per split and figure of the published dataset, under its rules alone and as shipped.
with

questions as (
    select * from {{ ref('qa_rows') }}
    where source = 'finqa'
),

original as (select * from {{ ref('finqa_published') }}),

golds as (
    select
        row_id,
        count(*) as golds
    from {{ ref('qa_golds') }}
    group by row_id
),

candidates as (
    select
        row_id,
        count(*) filter (where passes_published_rules) as negatives,
        count(*) filter (where reason = 'filler') as filler,
        count(*) filter (where reason = 'own_gold_copy') as own_golds,
        count(*) filter (where reason in ('sibling_gold', 'cross_page_gold')) as sibling_golds
    from {{ ref('qa_candidates') }}
    group by row_id
),

outcomes as (
    select
        golds.row_id,
        'published_rules' as rules,
        golds.golds,
        coalesce(candidates.negatives, 0) as negative_count,
        negative_count < {{ var('qa_min_negatives') }} as is_short,
        not is_short as is_kept
    from golds
    left join candidates on golds.row_id = candidates.row_id
    union all
    select
        row_id,
        'shipped' as rules,
        len(gold_ids) as golds,
        len(negative_ids) as negative_count,
        coalesce(reason = 'too_few_negatives', false) as is_short,
        (reason is null) as is_kept
    from questions
),

totals as (
    select
        questions.split,
        outcomes.rules,
        count(*) filter (where is_kept) as rows_kept,
        avg(negative_count) filter (where is_kept) as negatives_per_row,
        avg(least(negative_count, {{ var('qa_hardest_negatives') }})) filter (where is_kept)
            as hn8_negatives_per_row,
        avg(outcomes.golds) filter (where is_kept) as golds_per_row,
        coalesce(sum(candidates.filler), 0) as filler_dropped,
        coalesce(sum(candidates.own_golds), 0) as own_golds_dropped,
        coalesce(sum(candidates.sibling_golds), 0) as sibling_golds_dropped,
        count(*) filter (where is_short) as rows_short
    from outcomes
    inner join questions on outcomes.row_id = questions.row_id
    left join candidates on outcomes.row_id = candidates.row_id
    group by questions.split, outcomes.rules
),

figures as (unpivot totals on columns(* exclude (split, rules)) into name figure value amount)

select
    figures.split,
    original.position,
    original.figure,
    if(figures.split = 'train', original.published, null) as published,
    round(max(figures.amount) filter (where figures.rules = 'published_rules'), 2)
        as published_rules,
    round(max(figures.amount) filter (where figures.rules = 'shipped'), 2) as shipped
from figures
inner join original on figures.figure = original.figure
group by all
