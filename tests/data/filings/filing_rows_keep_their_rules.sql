-- A row has enough negatives, all of its own split and layout. Its first three span the axes that
-- it has, and its positive prints the figure that is asked for.
with

published as (select * from {{ ref('filing_published') }}),

documents as (select * from {{ ref('filing_documents') }}),

chunks as (select * from {{ ref('chunks') }}),

filers as (select * from {{ ref('filing_filers') }}),

members as (
    select
        row_id,
        split,
        unnest([document] || hard_negatives) as document_key
    from published
),

negatives as (
    select
        row_key,
        unnest(hard_negatives) as document_key
    from published
),

spreads as (
    select
        members.row_id,
        count(distinct documents.header) as headers,
        bool_or(filers.split != members.split or filers.is_benchmark_company) as has_stranger
    from members
    inner join documents using (document_key)
    inner join chunks using (chunk_key)
    inner join filers using (filing_key)
    group by members.row_id
)

select published.row_id
from published
inner join spreads using (row_id)
inner join chunks on published.positive_id = chunks.chunk_id
where
    len(published.hard_negatives) < {{ var('filings_min_negatives') }}
    or spreads.headers > 1
    or spreads.has_stranger
    or not (chunks.is_users or contains(chunks.text, published.meta_shown))
    or list_has_any(published.negative_ids, [published.positive_id] || published.extra_positive_ids)
    {%- for axes in [['lookalike', 'slice'], ['period', 'company']] %}
        or list_has_any(published.negative_axes, {{ axes }})
        != list_has_any(published.negative_axes[:3], {{ axes }})
    {%- endfor %}
union all
select answers.row_key
from {{ ref('filing_answers') }} as answers
semi join negatives using (row_key, document_key)
