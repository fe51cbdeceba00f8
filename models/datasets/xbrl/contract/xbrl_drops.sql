-- One row per reason for one thing left out of the XBRL data. The models keep keys and flags, and
-- this view makes them readable: on real data it has tens of millions of rows.
{{ config(materialized='view') }}

{%- for part in ['dera_drops', 'xbrl_input_drops', 'xbrl_query_drops', 'xbrl_row_drops'] %}
    select * from {{ ref(part) }}
    union all
{%- endfor %}
{{ ntuple_drops('xbrl', ref('xbrl_positions')) }}
