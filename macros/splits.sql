{# A company's split. It ignores `seed`, so a company is held out in every dataset and build. #}
{% macro company_split(cik) -%}
    {%- set place -%} md5_number_lower(cast({{ cik }} as varchar)) / 2 ** 64 {%- endset -%}
    case
        when {{ place }} < {{ var('test_share') }} then 'test'
        when {{ place }} < {{ var('test_share') }} + {{ var('validation_share') }} then 'validation'
        else 'train'
    end
{%- endmacro %}
