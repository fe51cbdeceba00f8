-- One row per row of a config, with the keys of its documents and of all those that answer it.
with

answered as (
    select
        config,
        row_key,
        list_sort(list(document_key)) as answers
    from answers
    group by all
)

select
    config,
    row_key,
    published.positives,
    published.hard_negatives as negatives,
    coalesce(answered.answers, published.positives) as answers
from published
left join answered using (config, row_key)
