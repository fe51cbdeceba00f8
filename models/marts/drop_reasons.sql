-- One row per reason for which a dataset can leave something out, with what it means.
with

declared as (
    select
        cast(null as varchar) as dataset,
        cast(null as varchar) as seed,
        cast(null as varchar) as written_for,
        cast(null as varchar) as reason,
        cast(null as varchar) as explanation
    where false
    {%- for name, dataset in declared('datasets').items() if dataset.configs %}
        {%- for seed in dataset.reasons + ['export'] %}
            union all
            select '{{ name }}', '{{ seed }}', * from {{ ref(seed ~ '_drop_reasons') }}
        {%- endfor %}
    {%- endfor %}
)

select
    dataset,
    reason,
    explanation
from declared
-- A dataset takes a seed's rows for itself, or all of them where the seed has none in its name.
qualify
    written_for = dataset or not bool_or(written_for = dataset) over (partition by dataset, seed)
