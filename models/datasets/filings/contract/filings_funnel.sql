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

facts as (
    select
        filing_key,
        fact_number
    from {{ ref('tagged_facts') }}
    where not is_repeated
),

tags as (
    select filing_key from facts
    union all
    select filings.filing_key
    from {{ ref('parsed_faults') }} as faults
    inner join {{ ref('filings') }} as filings on faults.checksum = filings.checksum
),

placed_facts as (
    select * from facts
    semi join {{ ref('user_fact_places') }} using (filing_key, fact_number)
    union all
    select * from facts
    where filing_key in (
        select chunks.filing_key from {{ ref('chunks') }} as chunks
        where not chunks.is_users
    )
),

stages as (
    {{ funnel_rows('drops', [
        ('user_chunks', 'chunk', ref('user_chunks'), ref('chunks') ~ ' where is_users'),
        ('facts', 'fact', 'tags', 'placed_facts', "drops where stage = 'facts'"),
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
