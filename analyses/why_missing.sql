-- Why a company, filing or row is missing: every reason that dropped a part of it, stage by stage,
-- and then how many of its rows shipped. No line at all means that the input does not hold it.
-- parameter text: a CIK, or the start of a name, accession number, file name, row id or query
-- parameter deep = false: whether to search a stage of over 50,000 negatives by more than row id
create or replace temp table filers (cik bigint, name varchar, adsh varchar, source_file varchar);

-- table: xbrl_filings
insert into filers
select cik, name, adsh, null as source_file from xbrl_filings;

-- table: tenk_files
insert into filers
select cik, company, adsh, source_file from tenk_files;

-- From the start of a word, so that Ford finds neither Hartford nor AllowanceForDoubtfulAccounts.
set variable start = '(?i)(^|[^\pL\pN])';  -- noqa: PRS

-- A name is found whatever its spaces and stops: JPMorgan is "J P MORGAN CHASE & CO" at the SEC.
create or replace temp table companies as
select * from filers
where cik in (
    select matching.cik from filers as matching
    where
        cik = try_cast(getvariable('text') as bigint)
        or regexp_matches(name, getvariable('start') || nullif(array_to_string(
            regexp_extract_all(getvariable('text'), '[\pL\pN]'), '[^\pL\pN]*'
        ), ''))
);

set variable pattern = (  -- noqa: PRS
    select
        '(' || concat_ws(
            '|',
            -- The digits of a CIK could also begin any amount or accession number.
            if(
                bool_or(cik = try_cast(getvariable('text') as bigint)),
                null,
                regexp_escape(trim(getvariable('text')))
            ),
            string_agg(distinct regexp_escape(name), '|')
            filter (not contains(lower(name), lower(trim(getvariable('text')))))
        ) || ')'
    from companies
);

-- A drop from a 10-K or 10-Q can begin with its file's name, which need not say whose it is.
set variable files = (  -- noqa: PRS
    select '^(' || string_agg(regexp_escape(source_file), '|') || ')( |$)' from companies
);

-- A row's negatives outnumber all other drops, and seldom say why a company or filing is missing.
set variable large_stages = (  -- noqa: PRS
    select coalesce(list(dataset || ' ' || stage), []) from funnel
    where grain = 'negative' and dropped > 50000 and not cast(getvariable('deep') as boolean)
);

with

searched as (
    select * from drops
    where not list_contains(getvariable('large_stages'), dataset || ' ' || stage)
    union all
    select * from drops
    where
        list_contains(getvariable('large_stages'), dataset || ' ' || stage)
        and regexp_full_match(getvariable('text'), '[0-9a-f]+')
        and starts_with(row_id, getvariable('text'))
),

-- A query words a company's name in its own way, so a row is also found by its filing or its CIK.
-- A negative's detail is the query of another company's row, and is not searched.
things as (
    select
        dataset, stage, reason, subject as example,
        concat_ws(' | ', subject, row_id, if(grain = 'row', detail, null)) as label,
        if(stage = 'rows', split_part(subject, ' | ', 2), null) as adsh,
        try_cast(if(dataset = 'mix', regexp_extract(label, 'CIK (\d+)', 1), null) as bigint) as cik
    from searched
    union all
    select dataset, null, 'shipped', query, source || ' | ' || query, null, cik
    from shipped
),

found as (
    select dataset, stage, reason, count(*) as count, min(example) as example
    from things
    where
        -- The first test only saves time.
        if(
            regexp_matches(label, '(?i)' || getvariable('pattern')),
            regexp_matches(label, getvariable('start') || getvariable('pattern')),
            false
        )
        or regexp_matches(example, getvariable('files'))
        or adsh in (select adsh from companies)
        or cik in (select cik from companies)
    group by all
)

select
    dataset, stage, reason, count,
    if(reason = 'shipped', 'Rows of all configs together.', explanation) as explanation,
    example
from found
left join funnel using (dataset, stage)
left join drop_reasons using (dataset, reason)
order by dataset, position, count desc, reason;
