-- One row per would-be page, under a name by which a reader can find it in its filing.
{{ config(materialized='view') }}

with

slices as (
    select distinct
        slice_id,
        header
    from {{ ref('xbrl_slices') }}
    where slice_id > 0
)

select
    columns.*,
    concat_ws(
        ' | ', filings.name, filings.adsh, statements.stmt || ' R' || columns.report,
        columns.ddate, columns.qtrs || ' qtrs', slices.header
    ) as subject
from {{ ref('xbrl_columns') }} as columns
inner join {{ ref('xbrl_filings') }} as filings using (filing_id)
inner join {{ ref('xbrl_statements') }} as statements on columns.statement_id = statements.priority
left join slices using (slice_id)
