-- One row per part that a unit plays for a question, or with no unit, per fault of the question.
{{ config(materialized='view') }}

select
    row_id,
    unit_id,
    role
from {{ ref('qa_finqa_evidence') }}
union all
select
    row_id,
    unit_id,
    role
from {{ ref('qa_tatqa_evidence') }}
union all
select
    row_id,
    unit_id,
    role
from {{ ref('qa_restatements') }}
