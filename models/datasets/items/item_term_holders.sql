-- One row per term and passage that holds it, for the terms of the questions about that filing.
with

passages as not materialized (
    select * from {{ ref('item_passages') }}
    where is_kept
),

wanted as (
    select distinct
        filing_id,
        term
    from {{ ref('item_query_terms') }}
),

passage_terms as ({{ item_terms('passages', 'filing_id, passage_id', 'body', 'wanted') }})

select
    filing_id,
    term,
    passage_id,
    count(*) as frequency
from passage_terms
semi join wanted using (filing_id, term)
group by all
