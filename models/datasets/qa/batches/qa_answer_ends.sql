-- One row per gold unit in a config. All of it is the answer.
{{ config(materialized='view') }}

select
    config,
    row_key,
    generate_subscripts(document, 1) as positive,
    unnest(document) as text
from {{ ref('qa_configs') }}
where config != 'hn8'
