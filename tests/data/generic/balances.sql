{# On a funnel: at every stage, in = kept + dropped. #}
{% test balances(model) %}
select * from {{ model }}
where entered != kept + dropped
{% endtest %}
