-- One row per measure of a config's rows, with its distribution.
with

positives as materialized (
    select
        config,
        question_id,
        len(text) as characters,
        answer_line - first_line + 1 as answer_line_number
    from {{ ref('xbrl_documents') }}
    where rank = 0
),

published as (
    select
        *,
        row_key as question_id
    from {{ ref('xbrl_published') }}
),

measured as (
    select
        config,
        len(published.hard_negatives) as negatives,
        len(published.query) as query_characters,
        positives.characters as document_characters,
        positives.answer_line_number,
        -- A trainer that cuts documents short of this never sees the answer.
        published.answer_end as characters_to_answer_end
    from positives
    inner join published using (config, question_id)
)

select
    config,
    measure,
    sum(value) / count(*) as mean,
    min(value) as minimum,
    quantile_disc(value, 0.10) as p10,
    quantile_disc(value, 0.50) as p50,
    quantile_disc(value, 0.90) as p90,
    quantile_disc(value, 0.99) as p99,
    max(value) as maximum
from measured
unpivot (value for measure in (columns(* exclude (config))))
group by config, measure
