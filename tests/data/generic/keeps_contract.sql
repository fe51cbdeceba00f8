{# On a dataset's `published`: its key, that of its `texts`, and that of its `answers`. #}
{% test keeps_contract(model, texts, answers) %}
{%- for relation, key in [
    (model, 'row_key'), (model, 'row_id'), (texts, 'document_key'), (answers, 'row_key, document_key'),
] %}
select '{{ relation.identifier }}' as relation, concat_ws(', ', config, {{ key }}) as repeated_key
from {{ relation }}
group by config, {{ key }}
having count(*) > 1
{{ 'union all' if not loop.last }}
{%- endfor %}
{% endtest %}
