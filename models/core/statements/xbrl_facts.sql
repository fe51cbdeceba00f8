-- One row per row of `num`, on integer keys, with a flag for each rule that can drop it.
with

facts as (select * from {{ ref('stg_dera__facts') }}),

filings as (select * from {{ ref('xbrl_filings') }}),

slices as (select * from {{ ref('xbrl_slices') }}),

shown as (
    select distinct
        filing_id,
        concept_id
    from {{ ref('xbrl_lines') }}
),

concepts as (
    select distinct
        concept_id,
        tag,
        is_custom
    from {{ ref('xbrl_labels') }}
),

keyed as (
    select
        filings.filing_id,
        filings.company_id,
        concepts.concept_id,
        facts.ddate,
        facts.qtrs,
        facts.uom,
        cast(facts.value as double) as value,
        coalesce(slices.spelling_id, 0) as spelling_id,
        coalesce(slices.slice_id, 0) as slice_id,
        coalesce(slices.members_id, 0) as members_id,
        -- A filing or tag that has no integer key is kept as text, so that `drops` can name it.
        if(filings.filing_id is null, facts.adsh, null) as unknown_adsh,
        if(concepts.concept_id is null, facts.tag, null) as unknown_tag,
        not coalesce(filings.is_kept, false) as lacks_filing,
        facts.value is null as lacks_value,
        coalesce(
            facts.ddate not between filings.filed - interval 30 year and filings.filed + 31
            or facts.qtrs < 0,
            false
        ) as has_absurd_date,
        coalesce(
            left(facts.uom, 3) != filings.currency
            and facts.uom not in ('shares', 'pure')
            and regexp_matches(facts.uom, '^[A-Z]{3}($|/)'),
            false
        ) as is_other_currency,
        coalesce(slices.is_equity, false) as is_equity_component,
        coalesce(slices.is_revision, false) as is_revision
    from facts
    left join filings on facts.adsh = filings.adsh
    left join concepts
        on facts.tag = concepts.tag and (facts.version = facts.adsh) = concepts.is_custom
    left join slices
        on
            coalesce(facts.segments, '') = slices.segments
            and coalesce(facts.coreg, '') = slices.coreg
            and coalesce(facts.coreg = filings.own_coreg, false) = slices.is_own_entity
)

select
    keyed.*,
    -- No real figure has more digits than a double holds exactly.
    coalesce(abs(value) >= if(value = trunc(value), 1e15, 1e11), false) as has_absurd_value,
    not lacks_filing and shown.filing_id is null as is_off_statement,
    not(
        lacks_filing or lacks_value or has_absurd_value or has_absurd_date or is_other_currency
        or is_equity_component or is_revision or is_off_statement
    ) as is_kept
from keyed
left join shown using (filing_id, concept_id)
