-- One row per sampled fact, flagged where it has no answer worth asking for, or more than one.
with

sampled as (
    select * exclude (is_sampled, is_other_company) from {{ ref('xbrl_sampling') }}
    where is_sampled
),

facts as (
    select * from {{ ref('xbrl_facts') }}
    where is_kept
),

slices as (select * from {{ ref('xbrl_slices') }}),

-- Filings can disagree on a fact. The later one may be a restatement or a mistake, so we trust
-- neither.
disputes as (
    select
        company_id,
        concept_id,
        ddate,
        qtrs,
        members_id,
        true as is_disputed
    from facts
    semi join sampled using (company_id, concept_id, ddate, qtrs, members_id)
    group by all
    having min(value) != max(value)
)

select
    cast(row_number() over (order by sampled.page_id, sampled.place) as integer) as question_id,
    sampled.* exclude (lot),
    {{ lot(['sampled.lot', 'sampled.place']) }} as lot,
    sampled.value = 0 as is_zero,
    coalesce(slices.is_unwieldy, false) as is_unwieldy_slice,
    coalesce(disputes.is_disputed, false) as is_disputed
from sampled
left join slices on sampled.spelling_id = slices.spelling_id
left join disputes
    on
        sampled.company_id = disputes.company_id and sampled.concept_id = disputes.concept_id
        and sampled.ddate = disputes.ddate and sampled.qtrs = disputes.qtrs
        and sampled.members_id = disputes.members_id
