-- Over the whole blend: no query comes twice, a row's documents all differ, only its positive is
-- among those that answer it, and it holds nothing of a company held out for FinanceBench.
with

triplets as (select * from {{ ref('mix_triplets') }}),

published as (select * from {{ ref('mix_published') }}),

answers as (
    select
        row_key,
        list(document_key) as answers
    from {{ ref('mix_answers') }}
    group by all
),

-- A ref would make every build that selects this seed run the test, even one with no mix.
benchmark as (
    select list(cik) as ciks from financebench_company_years
    where {{ is_held_out('cik') }}
)

select row_id
from published
left join triplets using (row_id)
left join answers using (row_key)
cross join benchmark
qualify coalesce(
    count(*) over (partition by lower(triplets.query)) > 1
    or list_contains(triplets.hard_negatives, triplets.document)
    or len(triplets.hard_negatives) != len(published.negative_ciks)
    or not list_contains(answers.answers, published.document)
    or list_has_any(answers.answers, published.hard_negatives)
    or list_has_any(coalesce(benchmark.ciks, []), [published.cik] || published.negative_ciks),
    true
)
