-- One row per other statement of a question's company, period and slice. A balance sheet belongs
-- with every period that ends on its date.
with

questions as (
    select * from {{ ref('xbrl_questions') }}
    where is_kept
),

-- An unclassified table can show part of a line under the whole line's label, so it is left out.
statements as (
    select priority from {{ ref('xbrl_statements') }}
    where stmt != 'UN'
),

pages as (
    select * from {{ ref('xbrl_pages') }}
    where not is_benchmark_year and statement_id in (select priority from statements)
),

others as (
    select
        questions.question_id,
        questions.lot,
        pages.statement_id,
        bool_or(pages.qtrs = questions.qtrs) as is_same_length,
        arg_max(pages.page_id, pages.qtrs) as page_id
    from questions
    inner join pages using (company_id, ddate, slice_id)
    where
        pages.statement_id != questions.statement_id
        and (pages.qtrs = questions.qtrs or pages.qtrs = 0 or questions.qtrs = 0)
    group by all
)

select
    question_id,
    'statement' as axis,
    page_id,
    cast(null as integer) as place,
    row_number() over (
        partition by question_id
        order by is_same_length desc, {{ redraw('lot', 'statement_id + 10') }}, page_id
    ) as preference
from others
