-- One row per query that ships, with keys of `filing_texts` for its documents.
with

shipped as (
    select * from {{ ref('filing_rows') }}
    where is_kept
),

questions as (select * from {{ ref('filing_questions') }}),

filers as (select * from {{ ref('filing_filers') }}),

members as (select * from {{ ref('filing_members') }}),

figures as (select * from {{ ref('filing_figures') }}),

-- A few rows of one filing stand side by side, so that each is a hard negative of the others.
runs as (
    select
        question_key,
        (row_number() over (
            partition by filing_key order by lot, row_id
        ) - 1) // {{ var('filings_run_rows') }} as run
    from shipped
),

gathered as (
    select
        question_key,
        min(document_key) filter (role = 'positive') as document,
        min(chunk_id) filter (role = 'positive') as positive_id,
        coalesce(list_sort(
            list(struct_pack(rank, document_key, chunk_id)) filter (role = 'extra positive')
        ), []) as extras,
        list_sort(
            list(struct_pack(rank, document_key, chunk_id, axis)) filter (role = 'negative')
        ) as negatives
    from members
    group by question_key
)

select
    'default' as config,
    filers.split,
    shipped.row_id as row_key,
    {{ draw(['filers.filing_id', 'runs.run']) }} as shuffled,
    questions.kind,
    filers.cik,
    filers.fiscal_year as year,
    shipped.row_id,
    shipped.query,
    gathered.document,
    [extra.document_key for extra in gathered.extras] as extra_positives,
    [negative.document_key for negative in gathered.negatives] as hard_negatives,
    [negative.axis for negative in gathered.negatives] as negative_axes,
    gathered.positive_id,
    [extra.chunk_id for extra in gathered.extras] as extra_positive_ids,
    [negative.chunk_id for negative in gathered.negatives] as negative_ids,
    questions.kind as meta_kind,
    filers.cik as meta_cik,
    figures.concept as meta_concept,
    cast(figures.value as double) as meta_value,
    figures.shown as meta_shown,
    filers.source_file
from shipped
inner join questions using (question_key)
inner join gathered using (question_key)
inner join runs using (question_key)
inner join filers on shipped.filing_key = filers.filing_key
left join figures
    on if(questions.kind = 'figure', questions.figure_keys[1], null) = figures.figure_key
