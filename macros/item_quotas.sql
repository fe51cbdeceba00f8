{# How many Item passages are tried, in what order, and how many one Item may ship. #}

{# A count of things to try: the local back end is free, so it tries more. #}
{% macro item_tries(count) -%}
    (({{ count }}) * {{ var('items_local_tries') if var('llm') == 'local' else 1 }})
{%- endmacro %}


{#
    Selects (passage_id, turn), which numbers a filing's passages from 1 by taking one from each
    Item in turn. Passages with a lower `preference` all come first.
#}
{% macro item_turns(passages, preference='0') %}
    select
        passage_id,
        row_number() over (partition by filing_id order by preference, lap, lot) as turn
    from (
        select
            passage_id,
            filing_id,
            lot,
            {{ preference }} as preference,
            row_number() over (partition by filing_id, item order by {{ preference }}, lot) as lap
        from {{ passages }}
    )
{% endmacro %}


{#
    Selects the passage_id of the rows to drop so that no Item has more than its share of `rows`,
    late turns first. It selects none if that would leave under half of the rows or only a handful,
    since one or two Items, or a few filings, cannot be balanced.
#}
{% macro item_surplus(rows) %}
    with

    ranked as (
        select passage_id, item, row_number() over (partition by item order by turn, lot) as place
        from {{ rows }}
    ),

    totals as (
        select
            place,
            sum(count(*)) over (order by place) as rows_up_to_place,
            sum(count(*)) over () as all_rows
        from ranked
        group by place
    )

    select passage_id
    from ranked
    where place > (
        select max(place) from totals
        where
            place <= {{ var('items_item_share') }} * rows_up_to_place
            and rows_up_to_place >= greatest(all_rows / 2, {{ var('items_balanced_rows') }})
    )
{% endmacro %}
