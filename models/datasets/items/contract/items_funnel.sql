-- One row per stage of the Item dataset, from files to the negatives that ship.
-- depends_on: {{ ref('item_pass_2_queue') }}
-- depends_on: {{ ref('item_pass_3_queue') }}
{%- set verdicts = ref('item_verdicts') %}
{%- set negatives = ref('item_negatives') %}
{%- set cleared = negatives ~ ' where is_cleared' %}
{%- set passed = verdicts ~ " where passage_id != positive_id and not verdict and role = " %}
{%- set judges = [
    ('local_judge', 'negative', ref('item_pass_1_queue'), cleared),
] if var('llm') == 'local' else [
    ('pass_1', 'negative', ref('item_pass_1_queue'), passed ~ "'pass_1'"),
    ('pass_2', 'negative', ref('item_pass_2_queue'), passed ~ "'pass_2'"),
    ('pass_3', 'negative', ref('item_pass_3_queue'), cleared),
] %}

with

parsing as (select * from {{ ref('tenk_funnel') }}),

drops as materialized (
    select
        stage,
        row_id,
        subject
    from {{ ref('items_drops') }}
),

left_to_ship as (
    select * from {{ negatives }}
    where
        is_cleared
        and positive_id in (
            select passage_id from {{ ref('item_outcomes') }}
            where is_kept
        )
),

stages as (
    {{ funnel_rows('drops', [
        ('subjects', 'input', ref('item_subjects'), ref('item_passages')),
        ('passages', 'input', ref('item_passages'), ref('item_headings')),
        ('headings', 'row', ref('item_headings'), ref('item_rows')),
        ('wordings', 'input', ref('item_questions') ~ ' where query is not null',
            ref('item_rows') ~ ' where query is not null'),
        ('questions', 'row', ref('item_rows'), ref('item_cases')),
        ('negative_rules', 'negative', ref('item_siblings'),
            ref('item_candidates') ~ ' where is_kept'),
        ('floors', 'row', ref('item_cases'), ref('item_outcomes')),
    ] + judges + [
        ('judged_rows', 'row', ref('item_outcomes'), ref('item_triplets')),
        ('shipped_negatives', 'negative', 'left_to_ship',
            '(select unnest(hard_negatives) from ' ~ ref('item_triplets') ~ ')'),
        ntuple_stage('items', ref('item_positions')),
    ]) }}
)

select
    position,
    stage,
    grain,
    entered,
    dropped,
    kept
from parsing
union all
select
    position + (select count(*) from parsing) as position,
    stage,
    grain,
    entered,
    dropped,
    kept
from stages
