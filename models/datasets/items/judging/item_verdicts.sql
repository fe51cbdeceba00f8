-- One row per verdict of any judge. A verdict on the row itself, such as that its query is vague,
-- has the positive as its passage.
{{ config(materialized='view') }}

select * from {{ ref('item_pass_1_verdicts') }}
union all
select * from {{ ref('item_pass_2_verdicts') }}
union all
select * from {{ ref('item_pass_3_verdicts') }}
union all
select * from {{ ref('item_panel_verdicts') }}
