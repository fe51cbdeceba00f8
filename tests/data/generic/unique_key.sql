{#
    No two rows of a model have the same `columns`. A model of many millions of rows names one
    integer column of its key as `sample_by`, and is tested where that is a multiple of 16.
#}
{% test unique_key(model, columns, sample_by=none) %}
select {{ columns | join(', ') }}
from {{ model }}
where {{ sample_by or 0 }} % 16 = 0
group by all
having count(*) > 1
{% endtest %}
