-- One row per verdict of any judge, on a negative or (as its own positive) on a row.
{{ config(materialized='view') }}

select * from {{ ref('item_pass_1_verdicts') }}
union all
select * from {{ ref('item_pass_2_verdicts') }}
union all
select * from {{ ref('item_pass_3_verdicts') }}
union all
select * from {{ ref('item_panel_verdicts') }}
