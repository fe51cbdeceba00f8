-- One row per line of a statement that we render, flagged if it shows an opening balance.
with

lines as (select * from {{ ref('stg_dera__lines') }}),

filings as (
    select * from {{ ref('xbrl_filings') }}
    where is_kept
),

partial_lines as (select * from {{ ref('xbrl_partial_lines') }}),

labels as (select * from {{ ref('xbrl_labels') }}),

statements as (select * from {{ ref('xbrl_statements') }}),

keyed as (
    select
        filings.filing_id,
        cast(lines.report as smallint) as report,
        cast(lines.line as integer) as line,
        cast(statements.priority as tinyint) as statement_id,
        labels.concept_id,
        labels.label_id,
        coalesce(lines.negating, false) as is_negated,
        labels.says_opening and not labels.says_closing as says_opening,
        labels.says_closing
    from lines
    inner join filings on lines.adsh = filings.adsh
    inner join statements on lines.stmt = statements.stmt
    left join partial_lines
        on
            lines.adsh = partial_lines.adsh
            and lines.report = partial_lines.report
            and lines.tag = partial_lines.tag
    inner join labels
        on
            lines.tag = labels.tag
            and (lines.version = lines.adsh) = labels.is_custom
            and lines.stmt = labels.stmt
            and coalesce(lines.plabel, '') = labels.plabel
            and coalesce(partial_lines.is_partial, false) = labels.is_partial
    where not lines.inpth
),

repeats as (
    select
        filing_id,
        report,
        concept_id,
        min(line) as first_line,
        count(*) as repeats,
        bool_or(says_opening) as has_opening
    from keyed
    group by all
    having count(*) > 1
),

-- A tag can be on several statements, as net income is on three. Its home is the first of them.
homes as (
    select
        filing_id,
        concept_id,
        min(statement_id) as home_id
    from keyed
    group by all
)

select
    keyed.* exclude (says_opening, says_closing),
    keyed.statement_id = homes.home_id as is_at_home,
    -- Opening and closing balances share one tag, and DERA does not say which line is which. The
    -- label decides, or else the first of the two is taken for the opening one.
    keyed.says_opening or coalesce(
        repeats.repeats = 2 and not repeats.has_opening
        and keyed.line = repeats.first_line and not keyed.says_closing,
        false
    ) as is_opening,
    coalesce(repeats.has_opening, false) as is_roll_forward
from keyed
inner join homes using (filing_id, concept_id)
left join repeats using (filing_id, report, concept_id)
