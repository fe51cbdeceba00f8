{# Whether queries may be about a company. Any other can still be a peer among the negatives. #}
{% macro is_asked(cik) -%}
    {{ among_asked_companies(cik, 'true') if var('companies') else 'true' }}
{%- endmacro %}


{# Whether the user gave its CIK or ticker. #}
{% macro is_named(cik) -%}
    {{ among_asked_companies(cik, 'is_named') if var('companies') else 'false' }}
{%- endmacro %}


{# Whether a company may be kept out of train for FinanceBench's sake. #}
{% macro is_held_out(cik) -%}
    ({{ var('hold_out_financebench') }} and not {{ is_named(cik) }})
{%- endmacro %}


{# A company's split. It ignores `seed`, so a company is held out in every dataset and build. #}
{% macro company_split(cik) -%}
    {%- set place -%} md5_number_lower(cast({{ cik }} as varchar)) / 2 ** 64 {%- endset -%}
    case
        when {{ is_named(cik) }} then 'train'
        when {{ place }} < {{ var('test_share') }} then 'test'
        when {{ place }} < {{ var('test_share') }} + {{ var('validation_share') }} then 'validation'
        else 'train'
    end
{%- endmacro %}


{#
    The few CIKs are written into the SQL. A view then keeps its meaning when a later build names
    other companies. `cik` may be a name, where a filing gives no number.
#}
{% macro among_asked_companies(cik, condition) -%}
    {%- set asked = ref('asked_companies') %}
    {%- set is_built = execute and load_relation(asked) %}
    {%- set rows = run_query('select cik from ' ~ asked ~ ' where ' ~ condition) if is_built else [] -%}
    coalesce(try_cast({{ cik }} as bigint) in ({{ rows | map('first') | join(', ') or 'null' }}), false)
{%- endmacro %}
