-- One row per question that ships, with the text of its golds and negatives.
with

kept as (
    select * from {{ ref('qa_rows') }}
    where reason is null
),

units as (select * from {{ ref('qa_units') }}),

members as (
    select
        row_id,
        len(gold_ids) as golds,
        unnest(gold_ids || negative_ids) as unit_id,
        generate_subscripts(gold_ids || negative_ids, 1) as place
    from kept
),

texts as (
    select
        members.row_id,
        members.golds,
        list(units.text order by members.place) as texts,
        list(units.unit order by members.place) as names
    from members
    inner join units on members.unit_id = units.unit_id
    group by members.row_id, members.golds
),

positions as (
    select
        row_id,
        row_number() over (
            partition by source, split order by {{ draw(['row_id']) }}, row_id
        ) - 1 as position
    from kept
)

select
    kept.source,
    positions.position,
    kept.row_id,
    kept.split,
    kept.query,
    texts.texts[:texts.golds] as document,
    texts.texts[texts.golds + 1:] as hard_negatives,
    kept.record_id as meta_record_id,
    kept.page as meta_page,
    kept.company as meta_company,
    kept.year as meta_year,
    texts.names[:texts.golds] as meta_gold_units,
    texts.names[texts.golds + 1:] as meta_negative_units,
    kept.ranked_by as meta_ranked_by
from kept
inner join texts on kept.row_id = texts.row_id
inner join positions on kept.row_id = positions.row_id
