-- One row per question in a config and text that answers it, or may. It is a view, because a query
-- that is asked of n pages gives n rows n answers each.
{{ config(materialized='view') }}

select
    published.config,
    published.row_key,
    texts.document_key,
    -- Under another ticker or year, the same sentence is not the answer.
    answers.is_certain and texts.context = published.context as is_certain
from {{ ref('qa_published') }} as published
inner join {{ ref('qa_query_answers') }} as answers using (query_id)
inner join {{ ref('qa_texts') }} as texts using (config, text_id)
