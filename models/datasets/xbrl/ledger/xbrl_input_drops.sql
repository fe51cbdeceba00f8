-- One row per reason for a filing, fact or page that was left out.
{{ config(materialized='view') }}

with

filings as not materialized (select * from {{ ref('xbrl_filings') }}),

columns as (select * from {{ ref('xbrl_named_columns') }}),

cells as (select * from {{ ref('xbrl_cells') }}),

concepts as (
    select distinct
        concept_id,
        tag
    from {{ ref('xbrl_labels') }}
),

facts as (
    select
        facts.*,
        concat_ws(
            ' | ', filings.name, coalesce(filings.adsh, facts.unknown_adsh),
            coalesce(concepts.tag, facts.unknown_tag), facts.ddate, facts.qtrs || ' qtrs',
            nullif(slices.header, '')
        ) as subject
    from {{ ref('xbrl_facts') }} as facts
    left join filings using (filing_id)
    left join concepts using (concept_id)
    left join {{ ref('xbrl_slices') }} as slices using (spelling_id)
),

pages as (
    select
        *,
        not is_benchmark_year and page_id not in (select cells.page_id from cells) as is_empty
    from {{ ref('xbrl_named_pages') }}
)

{{ drop_rows(
    'filings', 'filings', 'input', xbrl_reasons('filings'), "name || ' | ' || adsh", detail='form'
) }}
union all
{{ drop_rows(
    'facts', 'facts', 'input', xbrl_reasons('facts'),
    'subject', detail="value || ' ' || uom"
) }}
union all
{{ drop_rows(
    'columns', 'columns', 'input', xbrl_reasons('columns'),
    'subject', detail="lines || ' lines'"
) }}
union all
{{ drop_rows(
    'pages', 'pages', 'input',
    {'financebench_year': 'is_benchmark_year', 'conflicting_facts': 'is_empty'},
    'subject'
) }}
