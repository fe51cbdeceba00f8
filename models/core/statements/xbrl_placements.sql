-- One row per fact on each line that shows its tag, with the period of the column that it fills.
{{ config(materialized='view') }}

with

facts as (
    select * from {{ ref('xbrl_facts') }}
    where is_kept
),

lines as (select * from {{ ref('xbrl_lines') }}),

statements as (select * from {{ ref('xbrl_statements') }}),

based_lines as (
    select
        lines.*,
        statements.basis = 'instant' as holds_instants,
        statements.basis = 'flow' or lines.is_roll_forward as holds_flows
    from lines
    inner join statements on lines.statement_id = statements.priority
)

select
    filing_id,
    concept_id,
    facts.company_id,
    based_lines.report,
    based_lines.statement_id,
    based_lines.line,
    based_lines.label_id,
    based_lines.is_negated,
    based_lines.is_at_home,
    based_lines.is_opening,
    facts.ddate,
    facts.slice_id,
    facts.spelling_id,
    facts.members_id,
    facts.uom,
    facts.value,
    -- Some filers wrongly give a balance sheet line of their own making a duration.
    if(based_lines.holds_instants, cast(0 as smallint), facts.qtrs) as qtrs,
    based_lines.holds_instants and facts.qtrs > 0 as is_misdated,
    -- A balance on a statement of flows, such as cash, has no column of its own. It opens or closes
    -- the columns of the periods around it.
    based_lines.holds_flows and not based_lines.holds_instants and facts.qtrs = 0 as is_balance
from facts
inner join based_lines using (filing_id, concept_id)
-- If the opening and closing lines share a fact with a duration, it is taken for the closing one.
where not (based_lines.is_roll_forward and based_lines.is_opening and facts.qtrs > 0)
