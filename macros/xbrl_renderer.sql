{# The one renderer of XBRL documents. Positives and negatives differ in nothing but their facts. #}

{# "As of March 31, 2010", "Three months ended March 31, 2010" or "Year ended December 31, 2009". #}
{% macro period_title(ddate, end_date, qtrs, year_end_month) -%}
    {{ period_length(ddate, qtrs, year_end_month) }} || ' ' || {{ period_end(ddate, end_date) }}
{%- endmacro %}


{% macro period_length(ddate, qtrs, year_end_month) -%}
    case
        when {{ qtrs }} = 0 then 'As of'
        when {{ qtrs }} = 4 and month({{ ddate }}) = {{ year_end_month }} then 'Year ended'
        else coalesce(
            ['Three', 'Six', 'Nine', 'Twelve'][{{ qtrs }}], cast(3 * {{ qtrs }} as varchar)
        ) || ' months ended'
    end
{%- endmacro %}


{# The last day of a period. Where only DERA's rounded date is known, no day is claimed. #}
{% macro period_end(ddate, end_date) -%}
    coalesce(strftime({{ end_date }}, '%B %-d, %Y'), strftime({{ ddate }}, 'about the end of %B %Y'))
{%- endmacro %}


{# A value in full, never rounded: -$8,506,000,000, $6.10, $0.0425, JPY 1,200, or 15,116,786 shares. #}
{% macro shown_value(value, uom, is_per_share) -%}
    concat(
        if({{ value }} < 0, '-', ''),
        case
            when {{ uom }} = 'USD' or starts_with({{ uom }}, 'USD/') then '$'
            when regexp_matches({{ uom }}, '^[A-Z]{3}($|/)') then left({{ uom }}, 3) || ' '
        end,
        format('{:,}', cast(trunc(abs({{ value }})) as bigint)),
        case
            when {{ value }} != trunc({{ value }}) or ({{ is_per_share }} and {{ uom }} != 'shares')
                then regexp_replace(right(format('{:.4f}', {{ value }}), 5), '0?0$', '')
        end
    )
{%- endmacro %}


{% macro statement_line(label, shown_value) -%}
    {{ label }} || ': ' || {{ shown_value }}
{%- endmacro %}


{% macro page_header(company, statement, period, slice) -%}
    concat_ws(chr(10), {{ company }} || ' - ' || {{ statement }}, {{ period }}, coalesce({{ slice }}, 'Consolidated'))
{%- endmacro %}


{% macro document_text(header, lines, first_line, last_line) -%}
    {{ header }} || chr(10) || '  ' || array_to_string({{ lines }}[{{ first_line }}:{{ last_line }}], chr(10) || '  ')
{%- endmacro %}


{# How many lines of a window come before the line that it is built around. #}
{% macro lines_before(lot, turn) -%}
    cast(floor({{ redraw(lot, turn) }} * {{ var('xbrl_window_lines') }}) as integer)
{%- endmacro %}
