-- One row per term of a wording. Its terms are its words, less stop words, the company and the
-- year.
with

filings as (select * from {{ ref('item_filings') }}),

headings as (select * from {{ ref('item_headings') }}),

questions as (
    select * from {{ ref('item_questions') }}
    where query is not null
),

-- Every query names the company and year, and so does the title of every document of the filing, so
-- those words tell no passage from another.
titles as (
    select
        filing_id,
        {{ tokens("concat(title, ' fiscal year fy ', fiscal_year)") }} as title_terms
    from filings
),

words as ({{ item_terms('questions', 'passage_id, position', 'query') }})

select distinct
    passage_id,
    position,
    filing_id,
    term
from words
inner join headings using (passage_id)
inner join titles using (filing_id)
where not list_contains(title_terms, term)
