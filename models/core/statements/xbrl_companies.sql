-- One row per company, with the one name that all of its documents carry, and its fiscal calendar.
with

filings as (
    select * from {{ ref('xbrl_filings') }}
    where is_kept
),

year_ends as (
    select
        *,
        -- A year of 52 weeks that ends on January 2 counts as ending in December.
        month(try_strptime('2000' || lpad(fye, 4, '0'), '%Y%m%d') - interval 14 day) as end_month,
        year(period) + cast(month(period) > end_month as integer) as end_year
    from filings
),

companies as (
    select
        company_id,
        cik,
        arg_max(upper(regexp_replace(name, '\s+', ' ', 'g')), filing_id) as edgar_name,
        arg_max(sic, filing_id) as sic,
        if(min(end_month) = max(end_month), min(end_month), null) as year_end_month,
        -- The year to January 2010 is fiscal 2009 at one retailer and fiscal 2010 at the next, and
        -- DERA's `fy` is wrong too often to tell which. So we use a fiscal year's number only if
        -- every filing of the company names its year after the end.
        case
            when year_end_month = 12 then 'calendar'
            when year_end_month is not null and bool_and(fy = end_year) then 'named'
            else 'unnamed'
        end as fiscal_years
    from year_ends
    group by company_id, cik
),

bare_names as (
    select
        *,
        {{ legal_name('edgar_name') }} as bare_name,
        trim(regexp_replace(edgar_name[len(bare_name) + 1:], '\W+', ' ', 'g')) as suffix,
        regexp_replace(bare_name, '\W', '', 'g') as name_key
    from companies
)

select
    * exclude (edgar_name, suffix),
    case
        when count(*) over (partition by name_key) = 1 then bare_name
        when suffix != '' and count(*) over (partition by name_key, suffix) = 1
            then bare_name || ' (' || suffix || ')'
        else bare_name || ' (CIK ' || cik || ')'
    end as name,
    cast(row_number() over (order by sic, name_key, cik) as integer) as industry_place,
    {{ company_split('cik') }} as split
from bare_names
