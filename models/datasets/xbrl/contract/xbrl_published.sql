-- One row per query in a config, with keys of `xbrl_texts` for its documents.
with

shipped as (select * from {{ ref('xbrl_rows') }}),

facts as (select * from {{ ref('xbrl_question_facts') }}),

members as (
    select
        config,
        question_id,
        list_sort(list((rank, document_key, axis))) as ranked
    from {{ ref('xbrl_row_documents') }}
    group by all
),

positives as (
    select * from {{ ref('xbrl_row_documents') }}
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
    len({{ document_text('header', 'lines', 'first_line', 'answer_line') }}) as answer_end,
    facts.row_id,
    facts.query,
    positives.document_key as document,
    list_transform(members.ranked[2:], lambda member: member[2]) as hard_negatives,
    list_transform(members.ranked[2:], lambda member: member[3]) as negative_axes,
    positives.lines[positives.answer_line] as meta_answer_line,
    facts.* exclude (question_id, row_id, query)
from positives
inner join members using (config, question_id)
inner join shipped using (config, question_id)
inner join facts using (question_id)
