-- One row per question and other filing that answers the same question about itself, with the chunk
-- that does so.
with

questions as not materialized (select * from {{ ref('filing_questions') }}),

queries as (
    select * from {{ ref('filing_queries') }}
    where is_kept
),

neighbours as (select * from {{ ref('filing_neighbours') }}),

sought as materialized (
    select
        questions.*,
        neighbours.other_filing_key,
        neighbours.axis,
        neighbours.rank
    from questions
    semi join queries using (question_key)
    inner join neighbours using (filing_key)
    where neighbours.axis = 'company' or {{ turns_on_period('questions') }}
)

select
    own.question_key,
    min((own.slice != other.slice, own.qtrs != other.qtrs, other.chunk_key))[3] as chunk_key,
    own.axis,
    -own.rank as hardness
from sought as own
inner join questions as other
    on own.other_filing_key = other.filing_key and own.kind = other.kind and own.topic = other.topic
-- A peer has other segments, so any of them will do.
where own.slice = other.slice or (own.axis = 'company' and own.slice != '' and other.slice != '')
group by own.question_key, own.axis, own.rank
