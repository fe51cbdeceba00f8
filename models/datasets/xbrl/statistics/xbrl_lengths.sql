-- One row per measure of a config's rows, with its distribution.
with

positives as (
    select * from {{ ref('xbrl_documents') }}
    where rank = 0
),

questions as (select * from {{ ref('xbrl_questions') }}),

config_rows as (select * from {{ ref('xbrl_rows') }}),

measured as (
    select
        config,
        config_rows.negatives,
        len(questions.query) as query_characters,
        len(positives.text) as document_characters,
        positives.answer_line - positives.first_line + 1 as answer_line_number,
        -- A trainer that cuts documents short of this never sees the answer.
        instr(positives.text, positives.answer_text) + len(positives.answer_text) - 1
            as characters_to_answer_end
    from positives
    inner join config_rows using (config, question_id)
    inner join questions using (question_id)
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
