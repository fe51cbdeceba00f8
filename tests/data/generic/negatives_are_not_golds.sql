{# Trainers pool a batch's negatives, so no row's negative may be any row's gold in its split. #}
{% test negatives_are_not_golds(model) %}
select split, lower(unnest(hard_negatives)) as text from {{ model }}
intersect
select split, lower(unnest(document)) as text from {{ model }}
{% endtest %}
