-- One row per filing, with a flag for each rule that drops it whole.
-- depends_on: {{ ref('xbrl_patterns') }}
with

filings as (select * from {{ ref('stg_dera__filings') }}),

facts as (select * from {{ ref('stg_dera__facts') }}),

fact_counts as (
    select
        adsh,
        uom,
        coreg,
        count(*) as facts
    from facts
    where coreg is null or {{ matches('coreg', 'own_entity') }}
    group by all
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

-- In a combined filing the registrant's own totals can all carry a `coreg`. Where most facts
-- carry none, "ParentCompany" means the parent without its subsidiaries, which is a slice.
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
    not is_superseded and not is_other_form and not lacks_company as is_kept
from filings
left join currencies using (adsh)
left join own_entities using (adsh)
