-- One row per reason for one thing left out of the filings dataset.
{{ config(materialized='view') }}

with

filers as (select * from {{ ref('filing_filers') }}),

figures as (
    select
        figures.*,
        concat_ws(' ', filers.source_file, concept, nullif(dimensions, ''), qtrs || ' quarters')
            as subject
    from {{ ref('filing_figures') }} as figures
    inner join filers using (filing_key)
),

questions as (
    select
        questions.*,
        concat(filers.source_file, ' ', kind, ' ', question_key, ': ', topic, slice) as subject
    from {{ ref('filing_questions') }} as questions
    inner join filers using (filing_key)
),

queries as (
    select
        queries.*,
        questions.subject
    from {{ ref('filing_queries') }} as queries
    inner join questions using (question_key)
),

candidates as (
    select
        candidates.*,
        queries.row_id,
        chunks.chunk_id,
        chunks.heading,
        not coalesce(negatives.is_kept, true) as is_spare
    from {{ ref('filing_candidates') }} as candidates
    inner join queries using (question_key)
    inner join {{ ref('chunks') }} as chunks using (chunk_key)
    left join {{ ref('filing_negatives') }} as negatives using (question_key, chunk_key)
)

select * from {{ ref('document_drops') }}
union all
select * from {{ ref('chunk_drops') }}
union all
{{ drop_rows('filers', 'filers', 'input', {
    'no_company': 'has_no_company',
    'no_period': 'has_no_period',
    'benchmark_company': 'is_benchmark_company',
}, subject='source_file', row_id='filing_key', detail='legal_name') }}
union all
{{ drop_rows('figures', 'figures', 'input', {
    'unnamed_figure': 'is_unnamed',
    'zero_figure': 'is_zero',
    'unwieldy_slice': 'is_unwieldy_slice',
    'ambiguous_figure': 'is_ambiguous',
    'repeated_figure': 'is_repeated',
}, subject='subject', row_id='figure_key', detail="concat_ws(': ', label[:80], shown)") }}
union all
{{ drop_rows('questions', 'questions', 'row', {
    'other_company': 'is_other_company',
    'over_filing_quota': 'is_over_filing_quota',
    'over_company_quota': 'is_over_company_quota',
}, subject='subject') }}
union all
{{ drop_rows(
    'queries', 'queries', 'row', {'repeated_query': 'is_repeated_query'},
    subject='subject', row_id='row_id', detail='query'
) }}
union all
{{ drop_rows('candidates', 'negatives', 'negative', {
    'holds_answer': 'is_answering',
    'scrap': 'is_scrap',
    'copied_text': 'is_copy',
    'indistinct_filing': 'is_indistinct',
    'spare_negative': 'is_spare',
}, subject='chunk_id', row_id='row_id', detail="concat_ws(': ', axis, heading)") }}
union all
{{ drop_rows(
    ref('filing_rows'), 'rows', 'row', {'too_few_negatives': 'has_too_few_negatives'},
    subject='query', row_id='row_id', detail="negatives || ' negatives'"
) }}
union all
{{ ntuple_drops('filings', ref('filing_positions')) }}
