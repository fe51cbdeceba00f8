-- The seed item_term_weights, counted afresh over this warehouse's 10-K sections: each common
-- word in its usual case, with its inverse document frequency.
-- dataset: items
with

sections as (
    select filing_id, position, body from tenk_sections
    where item in ('1', '1A', '7') and length(body) >= 360
),

words as (
    select filing_id, position, unnest(regexp_extract_all(body, '[A-Za-z]{2,}')) as spelling
    from sections
),

counts as (
    select
        lower(spelling) as word,
        -- Filings capitalize ordinary words as defined terms, so a few plain uses decide.
        if(
            avg(cast(spelling = word as integer)) >= 0.1, word, mode(spelling order by spelling)
        ) as term,
        count(distinct row(filing_id, position)) as holders,
        count(distinct filing_id) as filings
    from words
    group by word
)

select
    term,
    if(
        word in (select word from stop_words),
        0,
        round(ln((select count(*) from sections) / holders), 1)
    ) as weight
from counts
where holders * 500 >= (select count(*) from sections) and filings >= 8
order by word
