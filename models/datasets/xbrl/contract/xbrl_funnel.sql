-- One row per stage of the XBRL dataset. What a stage kept is counted in the model that comes next,
-- and not from the flags that count its drops. Only facts have no next model of the same grain.
{%- set facts = ref('xbrl_facts') %}
{%- set columns, pages = ref('xbrl_columns'), ref('xbrl_pages') %}
{%- set questions, choices = ref('xbrl_questions'), ref('xbrl_choices') %}
{%- set all_rows, counts = ref('xbrl_rows'), ref('xbrl_drop_counts') %}
with

landing as (select * from {{ ref('dera_funnel') }}),

stages as (
    {{ funnel_rows(ref('xbrl_drops'), [
        ('filings', 'input', ref('stg_dera__filings'),
            '(select distinct filing_id from ' ~ facts ~ ' where not lacks_filing)'),
        ('facts', 'input', ref('stg_dera__facts'), facts ~ ' where is_kept',
            facts ~ ' where ' ~ xbrl_reasons('facts').values() | join(' or ')),
        ('columns', 'input', columns, pages,
            columns ~ ' where ' ~ xbrl_reasons('columns').values() | join(' or ')),
        ('pages', 'input', pages, '(select distinct page_id from ' ~ ref('xbrl_cells') ~ ')',
            counts ~ ", range(dropped) where stage = 'pages'"),
        ('sampling', 'row', ref('xbrl_cells') ~ ' where is_own', ref('xbrl_asked_facts'),
            counts ~ ", range(dropped) where stage = 'sampling'"),
        ('queries', 'row', ref('xbrl_asked_facts'), all_rows ~ " where config = 'section'",
            questions ~ ' where ' ~ xbrl_reasons('queries').values() | join(' or ')),
        ('negatives', 'negative', ref('xbrl_candidates') ~ " where axis != 'positive'",
            '(select unnest(range(negatives)) from ' ~ all_rows ~ ')',
            choices ~ ' where ' ~ xbrl_reasons('negatives').values() | join(' or ')),
        ('rows', 'row', questions ~ ', range(2) where is_kept', ref('xbrl_published'),
            all_rows ~ ' where ' ~ xbrl_reasons('rows').values() | join(' or ')),
        ntuple_stage('xbrl', ref('xbrl_positions')),
    ]) }}
)

select * from landing
union all by name
select * replace (position + (select max(landing.position) from landing) as position) from stages
