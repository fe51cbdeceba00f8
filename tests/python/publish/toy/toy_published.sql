-- One row per term. Its negatives are the next two terms' meanings, in capitals.
select
    'default' as config,
    if(line = 1, 'test', 'train') as split,
    line as row_key,
    line as shuffled,
    term as row_id,
    'What is ' || term || '?' as query,
    2 * line as document,
    [2 * line + 1] as extra_positives,
    list(2 * line + 1) over (order by line rows between 1 following and 2 following) as hard_negatives,
    'term-' || line as positive_id
from {{ ref('toy_terms') }}
where not is_undefined
qualify len(hard_negatives) = 2
