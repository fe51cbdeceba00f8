-- One row per candidate that shows a question's line, period and slice at an industry peer.
-- Peers are a company's neighbours in order of SIC code and name, so no code is joined to itself.
{% set wanted = var('xbrl_company_negatives') + var('xbrl_spare_candidates') %}
with

companies as (
    select
        *,
        sic // 100 as sector
    from {{ ref('xbrl_companies') }}
    where sic > 0
),

questions as (
    select
        questions.*,
        companies.sector,
        companies.industry_place
    from {{ ref('xbrl_questions') }} as questions
    inner join companies using (company_id)
    where questions.is_kept
),

lines as (select * from {{ ref('xbrl_own_lines') }}),

searches as (
    select
        sector,
        statement_id,
        concept_id,
        ddate,
        qtrs,
        slice_id,
        min(question_id) as search_id
    from questions
    group by all
),

-- Only companies in train lend their pages as negatives, so no held-out company reaches train.
lenders as (
    select
        searches.search_id,
        companies.industry_place,
        company_id,
        lines.page_id,
        min(lines.place) as place
    from lines
    inner join companies using (company_id)
    inner join searches using (sector, statement_id, concept_id, ddate, qtrs, slice_id)
    where companies.split = 'train' and lines.value != 0
    group by all
),

lenders_and_askers as (
    select * from lenders
    union all by name
    select
        searches.search_id,
        questions.industry_place,
        questions.company_id,
        questions.question_id
    from questions
    inner join searches using (sector, statement_id, concept_id, ddate, qtrs, slice_id)
),

-- Questions are sorted in among the pages that could be lent to them. The number of pages before a
-- question is its seat, and its nearest peers have the seats on either side.
line_up as (
    select
        *,
        count(page_id) over (
            order by search_id, industry_place, page_id nulls last rows unbounded preceding
        ) as seat
    from lenders_and_askers
),

seats_tried as (
    select
        question_id,
        search_id,
        company_id,
        seat + unnest(range(-{{ wanted }}, {{ wanted }} + 1)) as seat
    from line_up
    where question_id is not null
)

select
    seats_tried.question_id,
    'entity' as axis,
    line_up.page_id,
    line_up.place,
    row_number() over (
        partition by seats_tried.question_id
        order by
            peer.sic != asker.sic,
            jaro_winkler_similarity(peer.name_key, asker.name_key) desc,
            line_up.page_id
    ) as preference
from seats_tried
inner join line_up using (search_id, seat)
inner join companies as asker on seats_tried.company_id = asker.company_id
inner join companies as peer on line_up.company_id = peer.company_id
-- A company of the same name may be the same company under an earlier CIK.
where line_up.page_id is not null and peer.name_key != asker.name_key
qualify preference <= {{ wanted }}
