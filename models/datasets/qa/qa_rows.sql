-- One row per question, with the keys of its golds and negatives, and the reason if it is dropped.
with

questions as (
    select * from {{ ref('qa_questions') }}
    where reason is null
),

faults as (
    select
        row_id,
        min(role) as fault
    from {{ ref('qa_evidence') }}
    where unit_id is null
    group by row_id
),

golds as (
    select
        row_id,
        list(unit_id order by unit_id) as gold_ids
    from {{ ref('qa_golds') }}
    where reason is null
    group by row_id
),

negatives as (
    select
        row_id,
        list(unit_id order by rank) as negative_ids,
        if(count(retriever_score) > 0, 'retriever', 'bm25') as ranked_by
    from {{ ref('qa_negatives') }}
    group by row_id
),

held_out_companies as (
    select distinct company from questions
    where split != 'train'
)

select
    questions.source,
    questions.row_id,
    questions.split,
    questions.record_id,
    questions.query,
    {{ content_id(['questions.source', 'lower(questions.query)']) }} as query_id,
    questions.page,
    questions.company,
    questions.year,
    golds.gold_ids,
    negatives.negative_ids,
    negatives.ranked_by,
    case
        when faults.fault is not null then faults.fault
        when golds.gold_ids is null then 'only_junk_golds'
        -- Trainers fail on a row with no negative at all.
        when coalesce(len(negatives.negative_ids), 0) < greatest({{ var('qa_min_negatives') }}, 1)
            then 'too_few_negatives'
        when
            {{ var('qa_drop_shared_companies') }}
            and questions.split = 'train'
            and questions.company in (select company from held_out_companies)
            then 'shared_company'
    end as reason
from questions
left join faults on questions.row_id = faults.row_id
left join golds on questions.row_id = golds.row_id
left join negatives on questions.row_id = negatives.row_id
