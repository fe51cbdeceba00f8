{# What several models of the 10-K Item dataset share. #}

{# The patterns that the seed item_patterns has for `rule`, as one SQL string. #}
{% macro item_pattern(rule) -%}
    {%- set rows = seed_rows('item_patterns', "where rule = '" ~ rule ~ "'") -%}
    {{ quoted(rows | map(attribute='pattern') | join('|')) if rows else 'null' }}
{%- endmacro %}


{% macro item_matches(text, rule) -%}
    coalesce(regexp_matches({{ text }}, {{ item_pattern(rule) }}, 'i'), false)
{%- endmacro %}


{% macro item_words(text) -%}
    string_split(replace({{ text }}, e'\n\n', ' '), ' ')
{%- endmacro %}


{#
    (keys, term), with repeats, for each token of a relation's `text` that is no stop word and
    that `wanted` lists.
    Tokenizing each spelling once is several times as fast as tokenizing each text.
#}
{% macro item_terms(relation, keys, text, wanted=none) %}
    with

    spellings as not materialized (
        select {{ keys }}, unnest({{ item_words(text) }}) as spelling from {{ relation }}
    ),

    vocabulary as materialized (
        select spelling, term
        from (
            select spelling, unnest({{ tokens('spelling') }}) as term
            from (select distinct spelling from spellings)
        )
        where term not in (select word from {{ ref('stop_words') }})
        {% if wanted %} and term in (select term from {{ wanted }}) {% endif %}
    )

    select {{ keys }}, term from spellings inner join vocabulary using (spelling)
{% endmacro %}


{# A count of things to try: the local back end is free, so it tries more. #}
{% macro item_tries(count) -%}
    (({{ count }}) * {{ var('items_local_tries') if var('llm') == 'local' else 1 }})
{%- endmacro %}


{# How many negatives a row must be able to lose before its judging is paid for. #}
{% macro item_spares() -%}
    {{ 0 if var('llm') == 'local' or var('items_ship_judgement_calls') else var('items_spare_negatives') }}
{%- endmacro %}


{# Whether a row ships despite `flags`, which the card calls judgement calls. #}
{% macro item_tolerates(flags) -%}
    ({{ var('items_ship_judgement_calls') }} or not ({{ flags | join(' or ') }}))
{%- endmacro %}


{# Over a row's negatives, as aggregates or with a window: are they too few? #}
{% macro item_is_thin(over='') -%}
    (
        count(is_same_item) {{ over }} < {{ var('items_min_negatives') }}
        or coalesce(count_if(is_same_item) {{ over }}, 0) < {{ var('items_same_item_negatives') }}
    )
{%- endmacro %}


{# Likewise: do keywords alone pick the positive? #}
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


{#
    (passage_id, turn): a filing's passages numbered from 1, Item by Item in turn. Those with a
    lower `preference` all come first.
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
    (passage_id): the rows to drop, late turns first, so that no Item passes its share of `rows`.
    None where that would leave under half of them, or only a handful: a set of one or two Items,
    or of a few filings, cannot be balanced.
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


{# The `drops` rows of one stage, whose model names each reason's flag `is_<reason>`. #}
{% macro item_drop_rows(flagged, stage, grain, reasons, subject='subject', row_id='row_id', detail='null') %}
    {%- set flags = {} -%}
    {%- for reason in reasons -%}
        {%- do flags.update({reason: 'is_' ~ reason}) -%}
    {%- endfor -%}
    {{ drop_rows('(select * from ' ~ flagged ~ ' where not is_kept)', stage, grain, flags, subject, row_id, detail) }}
{% endmacro %}
