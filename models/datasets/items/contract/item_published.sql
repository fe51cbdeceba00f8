-- One row per query, with keys of `item_texts` for its positive and its hard negatives.
with

shipped as (
    select * from {{ ref('item_outcomes') }}
    where is_kept
),

asked as (select * from {{ ref('item_rows') }}),

filings as (select * from {{ ref('item_filings') }}),

specificity as (select * from {{ ref('item_specificity') }}),

bm25_ranks as (select * from {{ ref('item_bm25_ranks') }}),

negatives as (
    select * from {{ ref('item_negatives') }}
    where positive_id in (select passage_id from shipped)
),

documents as (select * from {{ ref('item_documents') }}),

members as (
    select
        positive_id as passage_id,
        list(document_key order by margin, rank) filter (is_kept) as hard_negatives,
        list(label order by margin, rank) filter (is_kept) as negative_labels,
        list(document_key order by rank) filter (is_extra_positive) as extra_positives
    from negatives
    inner join documents using (passage_id)
    where is_kept or is_extra_positive
    group by positive_id
),

deletions as (
    select
        positive_id as passage_id,
        count(deleted_by) filter (not is_judge_failed) as by_any_pass,
        count(*) filter (deleted_by = 'pass_2' and not is_judge_failed) as by_pass_2
    from negatives
    group by positive_id
)

select
    'default' as config,
    filings.split,
    shipped.row_id as row_key,
    {{ draw(['shipped.row_id']) }} as shuffled,
    filings.cik,
    filings.fiscal_year as year,
    shipped.row_id,
    shipped.query,
    documents.document_key as document,
    members.hard_negatives,
    coalesce(members.extra_positives, []) as extra_positives,
    '{{ var("llm") }}' as meta_judge,
    filings.cik as meta_cik,
    filings.company as meta_company,
    filings.fiscal_year as meta_fiscal_year,
    shipped.item as meta_item,
    asked.heading as meta_heading,
    asked.style as meta_style,
    round(shipped.lexical_margin, 4) as meta_lex_margin,
    cast(shipped.same_item_negatives as integer) as meta_same_item_negs,
    cast(deletions.by_any_pass as integer) as meta_dropped_corelevant,
    cast(deletions.by_pass_2 as integer) as meta_rejudge_dropped,
    round(specificity.specificity, 4) as meta_query_spec_idf,
    round(specificity.title_overlap, 4) as meta_title_overlap,
    round(asked.overlap, 4) as meta_query_overlap,
    cast(bm25_ranks.bm25_rank as integer) as meta_bm25_rank,
    shipped.flags as meta_flags,
    filings.source_file,
    members.negative_labels
from shipped
inner join filings using (filing_id)
inner join asked using (passage_id)
inner join documents using (passage_id)
inner join members using (passage_id)
inner join deletions using (passage_id)
inner join specificity using (passage_id)
inner join bm25_ranks using (passage_id)
