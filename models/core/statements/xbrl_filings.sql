-- One row per filing, with a flag for each rule that drops it whole.
with

filings as (select * from {{ ref('stg_dera__filings') }}),

facts as (select * from {{ ref('stg_dera__facts') }}),

all_counts as (
    select
        adsh,
        uom,
        coreg,
        count(*) as facts
    from facts
    group by all
),

with_facts as (select distinct adsh from all_counts),

fact_counts as (
    select * from all_counts
    where coreg is null or {{ matches('coreg', 'own_entity') }}
),

-- A filer in yen may add a column in dollars for convenience.
currencies as (
    select
        adsh,
        first(left(uom, 3) order by facts desc, uom) as currency
    from fact_counts
    where regexp_matches(uom, '^[A-Z]{3}($|/)')
    group by all
),

-- A parent and its subsidiaries may file one report, and `coreg` says whose each fact is. If most
-- facts say "ParentCompany", those are the consolidated totals. If most say nothing,
-- "ParentCompany" means the parent without its subsidiaries, which is a slice.
own_entities as (
    select
        adsh,
        first(coreg order by facts desc, coreg nulls first) as own_coreg
    from fact_counts
    group by all
)

select
    -- A company's filings are numbered in the order in which they were made.
    cast(row_number() over (order by filings.cik, filings.accepted, adsh) as integer) as filing_id,
    cast(dense_rank() over (order by filings.cik) as integer) as company_id,
    filings.*,
    currencies.currency,
    own_entities.own_coreg,
    coalesce(filings.prevrpt, false) as is_superseded,
    not list_contains({{ var('xbrl_forms') }}, coalesce(filings.form, '')) as is_other_form,
    filings.cik is null or filings.name is null as lacks_company,
    with_facts.adsh is null as lacks_facts,
    not(is_superseded or is_other_form or lacks_company or lacks_facts) as is_kept
from filings
left join with_facts using (adsh)
left join currencies using (adsh)
left join own_entities using (adsh)
