-- One row per reason for one thing left out of the Item dataset.
{{ config(materialized='view') }}

with

labels as (select * from {{ ref('item_locations') }}),

row_ids as (
    select
        passage_id as positive_id,
        row_id
    from {{ ref('item_rows') }}
),

subjects as (select * from {{ ref('item_subjects') }} inner join labels using (passage_id)),

passages as (select * from {{ ref('item_passages') }} inner join labels using (passage_id)),

headings as (select * from {{ ref('item_headings') }} inner join labels using (passage_id)),

wordings as (
    select
        *,
        is_usable as is_spare_wording
    from {{ ref('item_queries') }}
    inner join labels using (passage_id)
),

asked as (
    select
        asked.*,
        labels.subject,
        coalesce(error, 'Repeats ' || originals.subject, query) as detail
    from {{ ref('item_rows') }} as asked
    inner join labels using (passage_id)
    left join labels as originals on asked.original_id = originals.passage_id
),

cases as (select * from {{ ref('item_cases') }} inner join labels using (passage_id)),

outcomes as (select * from {{ ref('item_outcomes') }} inner join labels using (passage_id)),

siblings as (
    select
        passage_id,
        subject
    from labels
),

candidates as (
    select * from {{ ref('item_candidates') }}
    inner join row_ids using (positive_id)
    inner join siblings using (passage_id)
),

negatives as (
    select * from {{ ref('item_negatives') }}
    inner join row_ids using (positive_id)
    inner join siblings using (passage_id)
),

spare_negatives as (
    select
        *,
        deleted_by is null as is_spare_negative
    from negatives
    where positive_id in (
        select passage_id from {{ ref('item_outcomes') }}
        where is_kept
    )
)

select
    stage,
    grain,
    reason,
    row_id,
    subject,
    detail
from {{ ref('tenk_drops') }}
union all
{{ item_drop_rows('subjects', 'subjects', 'input', [
    'too_short', 'boilerplate', 'risk_summary', 'spare_passage',
]) }}
union all
{{ item_drop_rows('passages', 'passages', 'input', [
    'uncuttable', 'numeric_passage', 'boilerplate', 'risk_summary', 'whitespace_loss',
    'fragment', 'repeated_passage',
], detail='left(body, 300)') }}
union all
{{ item_drop_rows('headings', 'headings', 'row', [
    'no_heading', 'generic_heading', 'banner_heading', 'caption_heading', 'repeated_heading',
    'group_banner_heading', 'bad_entity', 'no_fiscal_year', 'financebench_year',
    'other_company',
    'numeric_positive', 'below_min_negatives', 'few_siblings', 'spare_heading',
]) }}
union all
{{ item_drop_rows('wordings', 'wordings', 'input', [
    'long_query', 'short_query', 'query_overlap', 'unanswerable_quantity', 'lex_solvable',
    'few_rivals', 'spare_wording',
], subject='query') }}
union all
{{ item_drop_rows('asked', 'questions', 'row', [
    'rephrase_failed', 'no_question', 'duplicate_query', 'duplicate_positive', 'spare_row',
    'item_share',
], detail='detail') }}
union all
{{ item_drop_rows('candidates', 'negative_rules', 'negative', [
    'duplicate_of_positive', 'same_heading', 'rarest_term', 'names_subject',
]) }}
union all
{{ item_drop_rows('cases', 'floors', 'row', [
    'no_negatives', 'below_min_negatives', 'lex_solvable', 'low_specificity', 'vague_query',
], detail='query') }}
union all
select
    deleted_by as stage,
    'negative' as grain,
    case
        when is_judge_failed then 'judge_failed'
        when is_extra_positive then 'extra_positive'
        when deleted_by = 'pass_1' then 'answers_query'
        when deleted_by = 'local_judge' then 'resembles_positive'
        else 'same_subject'
    end as reason,
    row_id,
    subject,
    evidence as detail
from negatives
where deleted_by is not null
union all
{{ item_drop_rows('outcomes', 'judged_rows', 'row', [
    'judge_failed', 'positive_not_relevant', 'no_negatives', 'vague_query', 'lex_solvable',
    'rejudge_below_min', 'below_min_negatives', 'group_banner_heading', 'spare_row', 'item_share',
], detail='query') }}
union all
{{ item_drop_rows('spare_negatives', 'shipped_negatives', 'negative', ['spare_negative']) }}
union all
{{ ntuple_drops('items', ref('item_positions')) }}
