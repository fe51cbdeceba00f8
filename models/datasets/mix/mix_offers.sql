-- One row per question that a producer offers the mix, with the negatives that the mix may give it,
-- and a flag for each fault that leaves it out.
with

published as ({{ of_producers('published', {
    'row_key': 'varchar', 'kind': 'varchar', 'cik': 'bigint', 'year': 'bigint',
    'row_id': 'varchar', 'query': 'varchar', 'document': 'bigint',
    'hard_negatives': 'bigint[]', 'negative_axes': 'varchar[]',
}) }}),

texts as ({{ of_producers('texts', {'document_key': 'bigint', 'cik': 'bigint'}) }}),

companies as (select * from {{ ref('mix_company_choices') }}),

offered as (
    select published.*
    from published
    inner join {{ ref('mix_kinds') }} using (producer, kind)
    inner join companies using (cik)
    where companies.is_kept
),

candidates as (
    select
        producer,
        row_key,
        generate_subscripts(hard_negatives, 1) as place,
        unnest(hard_negatives) as document_key,
        unnest(negative_axes) as axis
    from offered
),

chosen as (
    select
        producer,
        row_key,
        list(
            { document_key: {{ mix_key('document_key') }}, axis: axis, cik: texts.cik }
            order by place
        ) as negatives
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
        offered.cik,
        offered.year,
        {{ mix_key('offered.document') }} as document,
        offered.document as producer_document,
        chosen.negatives,
        -- Trainers fail on a row with no negative at all.
        chosen.negatives is null
        or len(chosen.negatives) < {{ mix_var("'mix_min_negatives'") }} as has_too_few_negatives,
        row_number() over (partition by lower(offered.query) order by offered.row_id) > 1 as is_twin
    from offered
    left join chosen using (producer, row_key)
)

select
    *,
    not has_too_few_negatives and not is_twin as is_sound
from flagged
