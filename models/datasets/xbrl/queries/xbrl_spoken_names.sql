-- One row per company, with its name as people write it: "Ford Motor Co" and "Ford Motor".
with

companies as (select * from {{ ref('xbrl_companies') }}),

shortened as (
    select
        company_id,
        name[len(bare_name) + 1:] as suffix,
        {{ in_spoken_order('bare_name') }} as whole,
        {{ short_name('whole') }} as stem,
        trim(regexp_replace(stem, '\W+', ' ', 'g')) || ' ' as stem_key
    from companies
),

-- "Duke Energy" could also mean Duke Energy Carolinas. Names that begin alike sort side by side.
distinctive as (
    select
        *,
        if(
            starts_with(lead(stem_key) over by_name, stem_key)
            or stem_key = lag(stem_key) over by_name,
            whole, stem
        ) as shortest
    from shortened
    window by_name as (order by stem_key, company_id)
)

select
    company_id,
    {{ in_name_case('whole') }} || suffix as full_name,
    {{ in_name_case('shortest') }} || suffix as short_name
from distinctive
