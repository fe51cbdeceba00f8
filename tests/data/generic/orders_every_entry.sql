{# Each entry that no rule drops has a position, from 0 in each split with no gap. #}
{% test orders_every_entry(model) %}
select dataset, config, layout, split
from {{ model }}
where not (is_short or is_cut_off)
group by all
having
    count(*) != count(distinct position)
    or count(*) != max(position) + 1
    or count(*) != count(distinct (row_key, positive))
{% endtest %}
