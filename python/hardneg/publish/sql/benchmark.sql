-- One row per document of a config's corpus, with the held-out rows that it surely answers. Unless
-- the dataset chooses its corpus, that is the documents of the held-out rows.
with

held_out as (
    select * from published
    where dataset = getvariable('dataset') and config = getvariable('config') and split != 'train'
),

used as (select unnest(positives || hard_negatives) as document_key from held_out),

own_texts as not materialized (
    select * from texts
    where config = getvariable('config')
),

corpus as (
    select * from own_texts
    where in_corpus
    union all
    select * from own_texts
    semi join used using (document_key)
    where in_corpus is null
),

judged as (
    select
        answers.document_key,
        list(held_out.row_id) as row_ids
    from answers
    inner join held_out using (config, row_key)
    where answers.is_certain
    group by all
)

select
    cast(corpus.document_id as varchar) as document_id,
    min(corpus.text) as text,
    list_distinct(flatten(list(judged.row_ids))) as row_ids
from corpus
left join judged using (document_key)
group by all
