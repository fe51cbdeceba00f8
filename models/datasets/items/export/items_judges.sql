-- One row per role that made this dataset: its model, prompt, calls and tokens.
with

uses as (
    select
        role,
        calls,
        error,
        input_tokens,
        output_tokens
    from {{ ref('item_questions') }}
    union all
    select
        role,
        calls,
        error,
        input_tokens,
        output_tokens
    from {{ ref('item_verdicts') }}
)

select
    roles.*,
    cast(coalesce(sum(calls), 0) as bigint) as calls,
    cast(coalesce(sum(calls) filter (error is not null), 0) as bigint) as failed_calls,
    cast(coalesce(sum(input_tokens), 0) as bigint) as input_tokens,
    cast(coalesce(sum(output_tokens), 0) as bigint) as output_tokens
from {{ ref('item_roles') }} as roles
left join uses using (role)
group by all
