{#
    The landed parquet of some DERA tables, over every quarter of `quarters`, by absolute path so
    that a view over it works from any folder. `part` is `rows` or `rejects`.
#}
{% macro dera_landed(quarters, tables, part='rows') -%}
    {%- set is_built = execute and load_relation(quarters) -%}
    {#- read_parquet takes a path for a pattern. -#}
    {%- set folders = run_query(
        "select regexp_replace(folder, '([*?[])', '[\\1]', 'g') from " ~ quarters.render()
        ~ " order by quarter, checksum"
    ).columns[0].values() if is_built else ['unbuilt'] -%}
    {%- set files = [] -%}
    {%- for folder in folders -%}
        {%- for table in tables -%}
            {%- do files.append(folder | replace("'", "''") ~ '/' ~ table ~ '/' ~ part ~ '.parquet') -%}
        {%- endfor -%}
    {%- endfor -%}
    read_parquet(['{{ files | join("', '") }}'], hive_partitioning = false)
{%- endmacro %}


{#
    The rows of `landed`, with those of a filing that was given twice kept once. Both joins are
    against what is nearly always an empty table, which costs DuckDB nothing.
#}
{% macro without_repeated_filings(landed, repeats) -%}
    select * from {{ landed }}
    anti join {{ repeats }} using (quarter_id, adsh)
    union all
    select distinct * from {{ landed }}
    semi join (select * from {{ repeats }} where is_in_kept_quarter) using (quarter_id, adsh)
{%- endmacro %}
