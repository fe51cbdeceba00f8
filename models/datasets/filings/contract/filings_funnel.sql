-- One row per stage of the filings dataset, from files to the rows that ship.
{%- set kept_negatives = ref('filing_negatives') ~ ' where is_kept' %}
with

parsing as (select * from {{ ref('document_funnel') }}),

drops as materialized (
    select
        stage,
        row_id,
        subject
    from {{ ref('filings_drops') }}
),

stages as (
    {{ funnel_rows('drops', [
        ('filers', 'input', ref('filings'), ref('filing_filers') ~ ' where is_usable'),
        ('figures', 'input', ref('filing_figures'), ref('filing_figure_questions')),
        ('questions', 'row', ref('filing_questions'), ref('filing_queries')),
        ('queries', 'row', ref('filing_queries'), ref('filing_rows')),
        ('negatives', 'negative', ref('filing_candidates'), kept_negatives),
        ('rows', 'row', ref('filing_rows'), ref('filing_published')),
        ntuple_stage('filings', ref('filing_positions')),
    ]) }}
)

select * from parsing
union all by name
select * replace (position + (select max(parsing.position) from parsing) as position) from stages
