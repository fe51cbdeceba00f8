-- One row per question and chunk that is tried as its negative, with a flag for each rule that can
-- reject it, and a `hardness` that orders those of one axis.
with

questions as (select * from {{ ref('filing_questions') }}),

queries as (
    select * from {{ ref('filing_queries') }}
    where is_kept
),

filers as (select * from {{ ref('filing_filers') }}),

asked as (select * from {{ ref('filing_asked_facts') }}),

-- What a chunk says of its filing, when no header says it.
chunks as materialized (
    select
        chunks.chunk_key,
        chunks.has_table,
        chunks.is_users,
        hash(chunks.text) as text_hash,
        len(chunks.text) < 100 as is_scrap,
        contains(lower(chunks.text), lower(array_to_string(string_split(filers.company, ' ')[:2], ' ')))
            as shows_company,
        contains(chunks.text, cast(year(filers.period_end) as varchar))
        and (filers.quarter = 4 or contains(chunks.text, strftime(filers.period_end, '%b')))
            as shows_period
    from {{ ref('chunks') }} as chunks
    inner join filers using (filing_key)
),

-- Where another filing answers the same question about itself. A peer has other segments, so any of
-- them will do.
sought as materialized (
    select
        questions.*,
        neighbours.other_filing_key,
        neighbours.axis,
        neighbours.rank
    from questions
    semi join queries using (question_key)
    inner join {{ ref('filing_neighbours') }} as neighbours using (filing_key)
    where neighbours.axis = 'company' or {{ turns_on_period('questions') }}
),

counterparts as (
    select
        own.question_key,
        min((own.slice != other.slice, own.qtrs != other.qtrs, other.chunk_key))[3] as chunk_key,
        own.axis,
        -own.rank as hardness
    from sought as own
    inner join questions as other
        on own.other_filing_key = other.filing_key and own.kind = other.kind and own.topic = other.topic
    where own.slice = other.slice or (own.axis = 'company' and own.slice != '' and other.slice != '')
    group by own.question_key, own.axis, own.rank
),

other_slices as (
    select distinct
        asked.question_key,
        facts.chunk_key
    from asked
    inner join {{ ref('filing_figures') }} as facts using (filing_key, concept, qtrs)
    where asked.is_answer and facts.dimensions != asked.dimensions
),

tried as materialized (
    select * from counterparts
    union all
    select
        question_key,
        chunk_key,
        if(other_slices.question_key is null, 'lookalike', 'slice') as axis,
        score as hardness
    from {{ ref('filing_lookalikes') }}
    left join other_slices using (question_key, chunk_key)
),

-- A peer can print the same figure by chance.
peer_keys as materialized (
    select
        question_key,
        tried.chunk_key,
        asked.number_keys,
        unnest(asked.rough_keys) as number_key
    from tried
    inner join asked using (question_key)
    where tried.axis = 'company'
),

coincidences as (
    select distinct
        question_key,
        chunk_key
    from peer_keys
    inner join {{ ref('filing_numbers') }} as numbers using (chunk_key, number_key)
    where {{ is_printing('peer_keys', 'numbers') }}
),

flagged as (
    select
        tried.* exclude (hardness),
        -- If tables were only ever positives, a model would learn to prefer any table.
        tried.hardness * if(
            tried.axis in ('lookalike', 'slice'),
            (1 + 0.4 * {{ redraw('queries.lot', 'tried.chunk_key % 1000003') }})
            * if(negative.has_table = positive.has_table, 1.15, 1),
            1
        ) as hardness,
        withheld.question_key is not null or coincidences.question_key is not null as is_answering,
        negative.is_scrap,
        negative.text_hash = positive.text_hash or row_number() over (
            partition by tried.question_key, negative.text_hash order by tried.axis desc, tried.chunk_key
        ) > 1 as is_copy,
        negative.is_users != positive.is_users or case tried.axis
            when 'company' then queries.header = ''
                and (queries.says_ticker or not (positive.shows_company and negative.shows_company))
            when 'period' then not regexp_matches(queries.header, '\{(period|date)\}')
                and not (positive.shows_period and negative.shows_period)
            else false
        end as is_indistinct
    from tried
    inner join queries using (question_key)
    inner join questions using (question_key)
    inner join chunks as positive on questions.chunk_key = positive.chunk_key
    inner join chunks as negative on tried.chunk_key = negative.chunk_key
    left join {{ ref('filing_withheld') }} as withheld
        on tried.question_key = withheld.question_key and tried.chunk_key = withheld.chunk_key
    left join coincidences
        on tried.question_key = coincidences.question_key and tried.chunk_key = coincidences.chunk_key
)

select
    *,
    not (is_answering or is_scrap or is_copy or is_indistinct) as is_safe
from flagged
