-- One row per verdict of any judge, on a negative or (as its own positive) on a row.
{{ config(materialized='view') }}

select * from {{ ref('item_verdicts_1') }}
union all
select * from {{ ref('item_verdicts_2') }}
union all
select * from {{ ref('item_verdicts_3') }}
union all
select * from {{ ref('item_verdicts_4') }}
