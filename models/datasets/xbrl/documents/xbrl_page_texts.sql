-- One row per candidate page, with its header and lines as text.
{{ config(materialized='view') }}

select
    page_id,
    header,
    lines
from {{ ref('xbrl_page_lines') }}
