-- One row per meaning in each of two layouts. The benchmark's corpus is the plain one.
select
    'default' as config,
    2 * line + layout as document_key,
    if(layout = 0, meaning, upper(meaning)) as text,
    'term-' || line as document_id,
    layout = 0 as in_corpus
from {{ ref('toy_terms') }}, range(2) as layouts (layout)
where not is_undefined
