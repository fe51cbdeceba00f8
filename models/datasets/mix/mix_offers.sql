-- One row per question that a producer offers the mix, with the negatives that the mix would give
-- it, and a flag for each fault that leaves it out.
with

published as ({{ of_producers('published', {
    'row_key': 'varchar', 'shuffled': 'double', 'kind': 'varchar', 'cik': 'bigint',
    'year': 'bigint', 'row_id': 'varchar', 'query': 'varchar', 'document': 'bigint',
    'hard_negatives': 'bigint[]', 'negative_axes': 'varchar[]',
}) }}),

texts as ({{ of_producers('texts', {'document_key': 'bigint', 'cik': 'bigint'}) }}),

companies as (select * from {{ ref('mix_company_choices') }}),

offered as (
    select
        published.*,
        kinds.priority,
        -- Each negative keeps more of a company's rows out of each other's batch.
        if(
            kinds.keeps_negatives,
            len(published.hard_negatives),
            greatest({{ mix_var("'mix_max_negatives'") }}, {{ mix_var("'ntuple_negatives'") }})
        ) as most_negatives
    from published
    inner join {{ ref('mix_kinds') }} as kinds using (producer, kind)
    inner join companies using (cik)
    where companies.is_kept
),

candidates as (
    select
        producer,
        row_key,
        most_negatives,
        generate_subscripts(hard_negatives, 1) as place,
        unnest(hard_negatives) as document_key,
        unnest(negative_axes) as axis
    from offered
),

negatives as (
    select
        producer,
        row_key,
        list_slice(
            list_sort(list((
                place, {{ mix_key('document_key') }}, coalesce(axis, 'passage'), texts.cik
            ))),
            1,
            cast(any_value(most_negatives) as integer)
        ) as chosen
    from candidates
    inner join texts using (producer, document_key)
    where not {{ is_benchmark_company('texts.cik') }}
    group by producer, row_key
),

flagged as (
    select
        producer,
        row_key as producer_row_key,
        offered.row_id,
        offered.kind,
        offered.query,
        offered.shuffled as chance,
        offered.cik,
        offered.year,
        {{ mix_key('offered.document') }} as document,
        list_transform(chosen, lambda negative: negative[2]) as hard_negatives,
        list_transform(chosen, lambda negative: negative[3]) as negative_axes,
        list_transform(chosen, lambda negative: negative[4]) as negative_ciks,
        -- Trainers fail on a row with no negative at all.
        chosen is null
        or len(chosen) < {{ mix_var("'mix_min_negatives'") }} as has_too_few_negatives,
        row_number() over (
            partition by lower(offered.query) order by offered.priority, offered.row_id
        ) > 1 as is_twin
    from offered
    left join negatives using (producer, row_key)
)

select
    *,
    not has_too_few_negatives and not is_twin as is_sound
from flagged
