-- Over the whole blend: no query comes twice, a row's documents all differ, only its positive is
-- among those that answer it, and its company is neither held out nor FinanceBench's.
with

triplets as (select * from {{ ref('mix_triplets') }}),

blend as (
    select * from {{ ref('mix_blend') }}
    where is_kept
)

select row_id
from blend
left join triplets using (row_id)
qualify coalesce(
    count(*) over (partition by lower(triplets.query)) > 1
    or list_contains(triplets.hard_negatives, triplets.document)
    or len(triplets.hard_negatives) != len(blend.negatives)
    or not list_contains(blend.answers, blend.positive)
    or list_has_any(blend.answers, blend.negatives)
    or {{ company_split('blend.cik') }} != 'train'
    -- A ref would make every build that selects this seed run the test, even one with no mix.
    or blend.cik in (select cik from financebench_company_years),
    true
)
