-- One row per query and shipped passage that answers it, or may.
with

asked as (
    select
        passage_id as positive_id,
        filing_id,
        row_id
    from {{ ref('item_outcomes') }}
    where is_kept
),

candidates as (select * from {{ ref('item_candidates') }}),

negatives as (select * from {{ ref('item_negatives') }} semi join asked using (positive_id)),

documents as (select * from {{ ref('item_documents') }})

-- Any passage of the filing may answer, until the judges have cleared it for this query.
select
    'default' as config,
    asked.row_id as row_key,
    documents.document_key,
    bool_or(coalesce(
        passage_id = positive_id
        or candidates.is_duplicate_of_positive
        or negatives.is_extra_positive
        or (negatives.deleted_by = 'pass_1' and not negatives.is_judge_failed),
        false
    )) as is_certain
from asked
inner join documents using (filing_id)
left join candidates using (positive_id, passage_id)
left join negatives using (positive_id, passage_id)
where negatives.is_cleared is not true or negatives.deleted_by is not null
group by all
