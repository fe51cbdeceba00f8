-- One row per query and passage that answers it, or may.
with

triplets as (select * from {{ ref('item_triplets') }}),

asked as (
    select
        passage_id as positive_id,
        row_id
    from {{ ref('item_rows') }}
    semi join triplets using (row_id)
),

passages as not materialized (select * from {{ ref('item_passages') }}),

filings as (select * from {{ ref('item_filings') }}),

-- What was too close to be this row's negative must not come back with another row of the batch.
suspects as (
    select
        positive_id,
        positive_id as passage_id,
        true as is_certain
    from asked
    union all
    select
        positive_id,
        passage_id,
        is_duplicate_of_positive as is_certain
    from {{ ref('item_candidates') }}
    where not is_kept
    union all
    select
        positive_id,
        passage_id,
        is_extra_positive or (deleted_by = 'pass_1' and not is_judge_failed) as is_certain
    from {{ ref('item_negatives') }}
    where deleted_by is not null
)

select
    asked.row_id,
    {{ text_key('md5_number(' ~ item_document() ~ ')') }} as document_key,
    bool_or(suspects.is_certain) as is_certain
from suspects
inner join asked using (positive_id)
inner join passages using (passage_id)
inner join filings using (filing_id)
group by all
