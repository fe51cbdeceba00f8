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
        list(units.unit order by members.place) as names,
        list(units.text_id order by members.place) as text_ids
    from members
    inner join units on members.unit_id = units.unit_id
    group by members.row_id, members.golds
)

select
    kept.source,
    kept.row_id,
    kept.split,
    kept.query,
    kept.wording_id,
    texts.texts[:texts.golds] as document,
    texts.texts[texts.golds + 1:] as hard_negatives,
    texts.text_ids,
    coalesce(kept.company || ' ' || kept.year, kept.page) || ': ' as context,
    kept.record_id as meta_record_id,
    kept.page as meta_page,
    kept.company as meta_company,
    kept.year as meta_year,
    texts.names[:texts.golds] as meta_gold_units,
    texts.names[texts.golds + 1:] as meta_negative_units,
    kept.ranked_by as meta_ranked_by
from kept
inner join texts on kept.row_id = texts.row_id
