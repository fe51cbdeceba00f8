-- One row per distinct document that ships in a config, as text.
{{ config(materialized='view') }}

select
    windows.config,
    windows.document_key,
    {{ document_text('header', 'lines', 'first_line', 'last_line') }} as text
from {{ ref('xbrl_windows') }} as windows
inner join {{ ref('xbrl_page_texts') }} using (page_id)
