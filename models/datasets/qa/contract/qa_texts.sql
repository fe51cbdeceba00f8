-- One row per distinct text of a source in a config.
select distinct
    config,
    document_key,
    text,
    context,
    text_id
from {{ ref('qa_documents') }}
