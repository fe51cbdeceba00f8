-- One row per config: how often a train negative is another train row's positive.
with

documents as not materialized (
    select
        *,
        position // {{ var('batch_size') }} as batch
    from {{ ref('xbrl_row_documents') }}
    where split = 'train'
),

positives as (
    select
        config,
        page_id,
        first_line,
        list(batch) as batches
    from documents
    where rank = 0
    group by all
),

row_collisions as (
    select
        config,
        documents.position,
        documents.batch,
        count(*) as negatives,
        count(positives.page_id) as collisions,
        count(*) filter (where list_contains(positives.batches, documents.batch)) as in_batch
    from documents
    left join positives using (config, page_id, first_line)
    where documents.rank > 0
    group by all
)

select
    config,
    sum(collisions) / sum(negatives) as share_of_negatives,
    count(*) filter (where collisions > 0) / count(*) as share_of_rows,
    count(distinct batch) filter (where in_batch > 0) / count(distinct batch) as share_of_batches
from row_collisions
group by all
