-- One row per question and chunk that is tried as its negative, with a flag for each rule that can
-- reject it, and a `hardness` that orders those of one axis.
with

counterparts as (select * from {{ ref('filing_counterparts') }}),

lookalikes as (select * from {{ ref('filing_lookalikes') }}),

mentions as (select * from {{ ref('filing_mentions') }}),

questions as (select * from {{ ref('filing_questions') }}),

queries as (select * from {{ ref('filing_queries') }}),

asked as (select * from {{ ref('filing_asked_facts') }}),

figures as (select * from {{ ref('filing_figures') }}),

numbers as (select * from {{ ref('filing_numbers') }}),

withheld as not materialized (select * from {{ ref('filing_withheld') }}),

chunks as (select * from {{ ref('filing_chunk_traits') }}),

other_slices as (
    select distinct
        asked.question_key,
        figures.chunk_key
    from asked
    inner join figures using (filing_key, concept, qtrs)
    where asked.is_answer and figures.dimensions != asked.dimensions
),

tried as materialized (
    select * from counterparts
    union all by name
    select
        question_key,
        chunk_key,
        if(other_slices.question_key is null, 'lookalike', 'slice') as axis,
        lookalikes.score as hardness
    from lookalikes
    left join other_slices using (question_key, chunk_key)
),

peer_keys as materialized (
    select
        question_key,
        counterparts.chunk_key,
        asked.number_keys,
        unnest(asked.rough_keys) as number_key
    from counterparts
    inner join asked using (question_key)
    where counterparts.axis = 'company'
),

-- A peer can print the same figure by chance.
coincidences as (
    select distinct
        question_key,
        chunk_key
    from peer_keys
    inner join numbers using (chunk_key, number_key)
    where {{ is_printing('peer_keys', 'numbers') }}
),

-- A chunk can repeat, word for word, one that may answer in another year's filing.
answering_texts as (
    select distinct
        withheld.question_key,
        chunks.text_hash
    from withheld
    inner join chunks using (chunk_key)
    where withheld.may_answer
),

flagged as (
    select
        tried.* exclude (hardness),
        case
            when tried.axis in ('period', 'company') then tried.hardness
            -- Chance varies the look-alikes of like questions. A table goes with a table, or a
            -- model would learn to prefer any table.
            else
                tried.hardness * (1 + 0.4 * {{ redraw('queries.lot', 'negative.position') }})
                * if(negative.has_table = positive.has_table, 1.15, 1)
        end as hardness,
        coalesce(withheld.chunk_key, coincidences.chunk_key, mentions.chunk_key) is not null
            as is_answering,
        negative.is_scrap,
        -- A filing repeats whole sentences, and the repeated one may be the answer. In another
        -- filing, the same sentence only opens the same table.
        (
            tried.axis not in ('period', 'company')
            and list_has_any(negative.sentence_hashes, positive.sentence_hashes)
        )
        or answering_texts.text_hash is not null or row_number() over (
            partition by tried.question_key, negative.text_hash
            order by tried.axis desc, tried.chunk_key
        ) > 1 as is_copy,
        case
            -- A user's chunks are not cut as ours are, which would give the positive away.
            when negative.is_users != positive.is_users then true
            when tried.axis = 'company' and queries.header = ''
                then queries.says_ticker or not (positive.shows_company and negative.shows_company)
            when tried.axis = 'period' and not regexp_matches(queries.header, '\{(period|date)\}')
                then not (positive.shows_period and negative.shows_period)
            else false
        end as is_indistinct
    from tried
    left join withheld using (question_key, chunk_key)
    left join coincidences using (question_key, chunk_key)
    left join mentions using (question_key, chunk_key)
    inner join queries using (question_key)
    inner join questions using (question_key)
    inner join chunks as positive on questions.chunk_key = positive.chunk_key
    inner join chunks as negative on tried.chunk_key = negative.chunk_key
    left join answering_texts
        on
            tried.question_key = answering_texts.question_key
            and negative.text_hash = answering_texts.text_hash
)

select
    *,
    not is_answering and not is_scrap and not is_copy and not is_indistinct as is_safe
from flagged
