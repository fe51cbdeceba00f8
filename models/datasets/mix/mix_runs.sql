-- One row per row of the mix, with its run and the negatives that it ships. A run is a few rows
-- about one company's year that stand side by side, so that each is a hard negative of the others.
with

shipped as (
    select * from {{ ref('mix_blend') }}
    where is_kept
),

answers as (select * from {{ ref('mix_own_answers') }}),

placed as (
    select
        *,
        row_number() over (in_year order by kind, producer_document, row_id) as place,
        cast(ceil(count(*) over in_year / {{ mix_var("'mix_run_rows'") }}) as integer) as runs
    from shipped
    window in_year as (partition by producer, cik, year)
),

-- Dealt like cards, each run gets every kind, and rows with one positive go to different runs.
dealt as (
    select
        row_id,
        negatives,
        {{ draw(['producer', 'cik', 'year', 'place % runs']) }} as run
    from placed
),

run_answers as (
    select distinct
        dealt.run,
        answers.document_key
    from answers
    inner join dealt using (row_id)
),

negatives as (
    select
        row_id,
        run,
        generate_subscripts(negatives, 1) as place,
        unnest(negatives) as negative
    from dealt
),

-- A negative that answers another row of the run would make the packer move this row away.
sifted as (
    select
        negatives.row_id,
        list(negative order by place) filter (run_answers.run is null) as fitting
    from negatives
    left join run_answers
        on negatives.run = run_answers.run and negative.document_key = run_answers.document_key
    group by negatives.row_id
)

select
    dealt.row_id,
    dealt.run,
    list_slice(
        if(len(fitting) >= {{ mix_var("'mix_min_negatives'") }}, fitting, dealt.negatives),
        1,
        cast(greatest(
            {{ mix_var("'mix_max_negatives'") }}, {{ mix_var("'ntuple_negatives'") }}
        ) as integer)
    ) as negatives
from dealt
inner join sifted using (row_id)
