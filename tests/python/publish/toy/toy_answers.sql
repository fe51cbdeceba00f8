-- One row per term and layout of its meaning.
select config, row_key, unnest([document] || extra_positives) as document_key, true as is_certain
from {{ ref('toy_published') }}
