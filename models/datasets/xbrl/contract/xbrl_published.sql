-- One row per query in a config, with keys of `xbrl_texts` for its documents.
with

shipped as (select * from {{ ref('xbrl_rows') }}),

facts as (select * from {{ ref('xbrl_question_facts') }}),

members as (
    select
        config,
        question_id,
        list_grade_up(list(rank)) as rank_order,
        list_select(list(document_key), rank_order) as document_keys,
        list_select(list(axis), rank_order) as axes
    from {{ ref('xbrl_row_documents') }}
    group by all
),

-- Materialized, or each join below would carry the whole page.
positives as materialized (
    select
        config,
        question_id,
        lines[answer_line] as answer_text,
        len({{ document_text('header', 'lines', 'first_line', 'answer_line') }}) as answer_end
    from {{ ref('xbrl_row_documents') }}
    inner join {{ ref('xbrl_page_texts') }} using (page_id)
    where rank = 0
)

select
    config,
    shipped.split,
    question_id as row_key,
    shipped.position as shuffled,
    facts.meta_cik as cik,
    year(facts.meta_ddate) as year,
    positives.answer_end,
    facts.row_id,
    facts.query,
    members.document_keys[1] as document,
    members.document_keys[2:] as hard_negatives,
    members.axes[2:] as negative_axes,
    positives.answer_text as meta_answer_line,
    facts.* exclude (question_id, row_id, query)
from positives
inner join members using (config, question_id)
inner join shipped using (config, question_id)
inner join facts using (question_id)
