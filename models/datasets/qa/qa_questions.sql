-- One row per question read from FinQA or TAT-QA. `reason` says why it goes no further.
with

finqa as (select * from {{ ref('stg_finqa__questions') }}),

tatqa as (select * from {{ ref('stg_tatqa__questions') }}),

questions as (
    select
        'finqa' as source,
        columns('^(row_id|origin|split|problem|record_id|query|page_id|page|company|year)$')
    from finqa
    union all by name
    select
        'tatqa' as source,
        columns('^(row_id|origin|split|problem|record_id|query|page_id|page)$')
    from tatqa
),

flagged as (
    select
        *,
        split = 'train' and bool_or(split != 'train') over same_wording as is_held_out,
        first_value(origin) over copies as first_copy
    from questions
    window
        same_wording as (partition by source, page, lower(query)),
        copies as (partition by row_id order by split = 'train', split, origin)
)

select
    * exclude (problem, is_held_out, first_copy),
    case
        when problem is not null then 'malformed_record'
        when is_held_out then 'held_out_question'
        when origin != first_copy then 'duplicate_record'
    end as reason,
    coalesce(problem, query) as detail
from flagged
