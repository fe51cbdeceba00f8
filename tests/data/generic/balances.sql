{# On a funnel: each stage stands once, and in = kept + dropped. #}
{% test balances(model) %}
select * from {{ model }}
qualify entered != kept + dropped or count(*) over (partition by stage) > 1
{% endtest %}
