{# On a table of positions: each kept entry has one, and those of a split run from 0 with no gap. #}
{% test orders_every_entry(model, entries) %}
select dataset, config, layout, split
from (select * from {{ entries }} where is_kept) as entries
full join {{ model }} as positions using (dataset, config, layout, split, row_key, positive)
group by all
having
    count(*) != count(entries.is_kept)
    or count(*) != count(distinct positions.position)
    or count(*) != max(positions.position) + 1
{% endtest %}
