-- One row per question in a config, with keys of `qa_texts` for its golds and negatives.
with

questions as (select * from {{ ref('qa_rows') }}),

members as (
    select
        config,
        row_id,
        context,
        list(document_key order by place) filter (is_gold) as golds,
        list(document_key order by place) filter (not is_gold) as negatives,
        list(unit order by place) filter (is_gold) as gold_units,
        list(unit order by place) filter (not is_gold) as negative_units
    from {{ ref('qa_documents') }}
    group by all
)

select
    questions.source as dataset,
    members.config,
    questions.split,
    row_id as row_key,
    {{ draw(['row_id']) }} as shuffled,
    questions.year,
    -- All of a gold is the answer, however long it is.
    2147483647 as answer_end,
    questions.query_id,
    members.context,
    row_id,
    members.context || questions.query as query,
    members.golds as document,
    members.negatives as hard_negatives,
    questions.record_id as meta_record_id,
    questions.page as meta_page,
    questions.company as meta_company,
    questions.year as meta_year,
    members.gold_units as meta_gold_units,
    members.negative_units as meta_negative_units,
    questions.ranked_by as meta_ranked_by
from members
inner join questions using (row_id)
