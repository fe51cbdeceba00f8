{# The floors of an Item row: it needs enough negatives, and one that is hard for a keyword search. #}

{# How many negatives a row must be able to lose before its judging is paid for. #}
{% macro item_spares() -%}
    {{ 0 if var('llm') == 'local' or var('items_ship_judgement_calls') else var('items_spare_negatives') }}
{%- endmacro %}


{# Whether a row may ship: it has none of `flags`, or items_ship_judgement_calls forgives them. #}
{% macro item_tolerates(flags) -%}
    ({{ var('items_ship_judgement_calls') }} or not ({{ flags | join(' or ') }}))
{%- endmacro %}


{# Whether a row has too few negatives. It aggregates over them, or over the window `over`. #}
{% macro item_is_thin(over='') -%}
    (
        count(is_same_item) {{ over }} < {{ var('items_min_negatives') }}
        or coalesce(count_if(is_same_item) {{ over }}, 0) < {{ var('items_same_item_negatives') }}
    )
{%- endmacro %}


{# Whether keywords alone tell the positive from every negative. It aggregates in the same way. #}
{% macro item_is_easy(over='') -%}
    coalesce(min(margin) {{ over }} > {{ var('items_lexical_margin') }}, false)
{%- endmacro %}


{# The pairs of `queue` that a pass let through, for the rows that can still ship. #}
{% macro item_next_queue(queue, verdicts) %}
    with

    verdicts as (select * from {{ verdicts }}),

    sound_rows as (
        select positive_id
        from verdicts
        where
            passage_id = positive_id
            and if(criterion = 'vague', {{ item_tolerates(['verdict']) }}, verdict)
            and verdict is not null
    )

    select queue.*
    from {{ queue }} as queue
    inner join verdicts using (positive_id, passage_id)
    semi join sound_rows using (positive_id)
    where not verdicts.verdict
    window own_row as (partition by positive_id)
    qualify {{ item_tolerates([item_is_thin('over own_row'), item_is_easy('over own_row')]) }}
{% endmacro %}
