-- One row per distinct document that ships in a config: a run of one page's lines.
select distinct
    config,
    document_key,
    page_id,
    first_line,
    last_line
from {{ ref('xbrl_row_documents') }}
