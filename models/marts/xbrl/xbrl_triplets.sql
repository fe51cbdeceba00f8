-- One row per query in a config. It is a view, so that each page is stored once.
{{ config(materialized='view') }}

with

published as (select * from {{ ref('xbrl_published') }}),

documents as (select * from {{ ref('xbrl_documents') }}),

positions as (
    select
        config,
        row_key as question_id,
        position
    from {{ ref('xbrl_positions') }}
    where layout = 'triplets'
),

-- `position` is among the groups, so that a filter on it saves rendering the other rows.
gathered as (
    select
        config,
        documents.split,
        positions.position,
        question_id as row_key,
        list(documents.text order by documents.rank) as texts
    from documents
    inner join positions using (config, question_id)
    group by all
)

select
    config,
    published.row_id,
    gathered.split,
    gathered.position,
    published.query,
    gathered.texts[1] as document,
    gathered.texts[2:] as hard_negatives,
    published.* exclude (config, split, row_key, row_id, query, document, hard_negatives)
from gathered
inner join published using (config, row_key)
