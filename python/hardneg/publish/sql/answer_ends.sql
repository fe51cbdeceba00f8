-- One row per positive that has one answer, cut after that answer.
with

positives as (
    select
        config,
        row_key,
        answer_end,
        generate_subscripts(positives, 1) as positive,
        unnest(positives) as document_key
    from published
    where answer_end is not null and not list_contains(getvariable('shortened'), config)
)

select
    config,
    row_key,
    positives.positive,
    left(texts.text, positives.answer_end) as text
from positives
inner join texts using (config, document_key)
