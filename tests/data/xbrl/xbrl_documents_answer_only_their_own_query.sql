-- Read from the text that ships, not from the keys that chose it: the positive shows the fact's
-- value, and no negative shows that value, with either sign, or repeats the positive's header.
with

documents as not materialized (select * from {{ ref('xbrl_documents') }}),

facts as (select * from {{ ref('xbrl_question_facts') }}),

answers as (
    select
        documents.config,
        question_id,
        documents.header,
        documents.answer_text,
        regexp_extract(documents.answer_text, '[\d,.]+$') as digits,
        try_cast(replace(digits, ',', '') as decimal(28, 4)) = abs(facts.meta_value) as is_right
    from documents
    inner join facts using (question_id)
    where documents.rank = 0
)

select
    config,
    question_id,
    documents.rank,
    documents.text
from documents
inner join answers using (config, question_id)
where
    case
        when documents.rank = 0
            then
                not coalesce(
                    answers.is_right and contains(documents.text, answers.answer_text), false
                )
        when config = 'page' and documents.header = answers.header then true
        when contains(documents.text, answers.digits)
            then list_contains(
                regexp_extract_all(documents.text, '(?m)^  .*: -?(?:\$|[A-Z]{3} )?([\d,.]+)$', 1),
                answers.digits
            )
    end
