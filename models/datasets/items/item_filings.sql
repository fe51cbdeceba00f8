-- One row per filing, with the company's name as a person would write it, and the filing's split.
-- depends_on: {{ ref('item_patterns') }}
with

passages as (select * from {{ ref('item_passages') }}),

held_out as (select * from {{ ref('financebench_company_years') }}),

filings as (select * from {{ ref('tenk_filings') }}),

shortened as (
    select
        *,
        {{ legal_name('company') }} as legal_name,
        {{ short_name('legal_name') }} as stem,
        -- A comma belongs only in a list of partners.
        if(regexp_matches(stem, '&| and ', 'i'), stem, replace(stem, ',', '')) as bare_name,
        not regexp_matches(replace(bare_name, 'Mc', ''), '\p{Ll}') as is_capitals
    from filings
),

known_names as (
    select
        lower(known.company) as bare_lower,
        min(known.cik) as named_cik
    from (
        select
            bare_name as company,
            cik
        from shortened
        union all
        select
            company,
            cik
        from held_out
    ) as known
    group by all
),

-- A filing from before inline XBRL may give no CIK. It shares the split of one with its name.
named as (
    select
        shortened.*,
        coalesce(cik, named_cik) as known_cik
    from shortened
    left join known_names on lower(bare_name) = bare_lower
),

-- EDGAR lists a surname first: "DEERE JOHN CAPITAL".
word_orders as (
    select
        filing_id,
        lower(bare_name) as listed,
        unnest(list_distinct([listed, regexp_replace(listed, '^(\S+) (\S+) ', '\2 \1 ')])) as form
    from shortened
    where is_capitals
),

-- A cover page may be all capitals. The filer's own prose tells "CSP" from "Alico".
spellings as (
    select
        filing_id,
        substr(body, instr(lower(body), form), length(form)) as spelling,
        count(*) as uses
    from word_orders
    inner join passages using (filing_id)
    where contains(lower(body), form)
    group by filing_id, spelling
    having spelling != lower(spelling) and lower(spelling) = any_value(form)
    qualify row_number() over (partition by filing_id order by uses desc, spelling desc) = 1
)

select
    filing_id,
    source_file,
    cik,
    fiscal_year,
    legal_name as company,
    coalesce(spelling, {{ in_name_case('bare_name') }}) as short_name,
    concat(legal_name, ' — FY', fiscal_year, ' Form 10-K') as title,
    {{ company_split('coalesce(cast(known_cik as varchar), lower(bare_name))') }} as split,
    not {{ is_asked('known_cik') }} as is_other_company,
    split = 'train' and {{ is_held_out('known_cik') }} and exists (
        select 1 from held_out
        where held_out.cik = named.known_cik and held_out.fiscal_year = named.fiscal_year
    ) as is_financebench_year,
    coalesce(legal_name, '') = ''
    or {{ item_matches('legal_name', 'bad_entity') }} as is_bad_entity,
    fiscal_year is null as is_no_fiscal_year
from named
left join spellings using (filing_id)
