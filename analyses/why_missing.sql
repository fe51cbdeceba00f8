-- Why a company, filing or row is missing: every reason that dropped a part of it, stage by stage,
-- and then how many of its rows shipped. No line at all means that the input does not hold it.
-- parameter text: a CIK, or the start of a name, accession number, file name, row id or query
create or replace temp table names (name varchar);
create or replace temp table filings (adsh varchar);
create or replace temp table shipped (dataset varchar, label varchar, query varchar);

-- dataset: xbrl
insert into names
select name from xbrl_filings
where cik = try_cast(getvariable('text') as bigint);

-- dataset: items
insert into names
select company from item_filings
where cik = try_cast(getvariable('text') as bigint);

-- From the start of a word, so that Ford finds neither Hartford nor AllowanceForDoubtfulAccounts.
set variable pattern = (  -- noqa: PRS
    select
        '(?i)(^|[^\pL\pN])(' || coalesce(
            string_agg(distinct regexp_escape(name), '|'), regexp_escape(trim(getvariable('text')))
        ) || ')'
    from names
);

-- A query words a company's name in its own way, so a dropped row is found by its filing.
-- dataset: xbrl
insert into filings
select adsh from xbrl_filings
where regexp_matches(name, getvariable('pattern'));

-- dataset: xbrl
insert into shipped
select 'xbrl', concat_ws(' | ', filings.name, filings.adsh, facts.row_id), facts.query
from xbrl_rows
inner join xbrl_question_facts as facts using (question_id)
inner join xbrl_filings as filings on facts.meta_adsh = filings.adsh
where xbrl_rows.is_kept;

-- dataset: items
insert into shipped
select 'items', concat_ws(' | ', company, source_file, row_id), query
from item_outcomes
inner join item_filings using (filing_id)
where is_kept;

-- dataset: finqa
insert into shipped
select 'finqa', concat_ws(' | ', meta_record_id, meta_page, row_id), query from finqa_triplets;

-- dataset: tatqa
insert into shipped
select 'tatqa', concat_ws(' | ', meta_record_id, meta_page, row_id), query from tatqa_triplets;

-- dataset: mix
insert into shipped
select 'mix', row_id, query from mix_triplets;

with

-- A negative's detail is the query of another company's row.
things as (
    select
        dataset, stage, reason, subject as example,
        concat_ws(' | ', subject, row_id, if(grain = 'row', detail, null)) as label,
        if(stage = 'rows', split_part(subject, ' | ', 2), null) as adsh
    from drops
    union all
    select dataset, null, 'shipped', query, label || ' | ' || query, null
    from shipped
),

found as (
    select dataset, stage, reason, count(*) as count, min(example) as example
    from things
    where regexp_matches(label, getvariable('pattern')) or adsh in (select adsh from filings)
    group by all
)

select
    dataset, stage, reason, count,
    if(
        reason = 'shipped' and dataset = 'xbrl',
        'Rows of section and page together, so most questions count twice.',
        explanation
    ) as explanation,
    example
from found
left join funnel using (dataset, stage)
left join drop_reasons using (dataset, reason)
order by dataset, position, count desc, reason;
