-- A generated DERA quarter of annual reports. With `skewed` set, filer 0 holds every slice, half
-- of the filers share a SIC code, and the last eighth are shells with the same figures.
create table filers as
select
    range as filer,
    format('{:010}-25-000001', 9500000 + range) as adsh,
    getvariable('skewed') and range >= getvariable('filers') * 7 // 8 as is_shell
from range(getvariable('filers'));

create table sub as
select
    adsh,
    9500000 + filer as cik,
    upper(translate(left(md5(adsh), 8), '0123456789', 'aeiouaeiou')) || ' CORP' as name,
    case
        when is_shell then 6770
        when getvariable('skewed') and filer <= getvariable('filers') // 2 then 2834
        else 2000 + filer % 100 * 10
    end as sic,
    '1231' as fye,
    '10-K' as form,
    20241231 as period,
    2024 as fy,
    'FY' as fp,
    20250301 as filed,
    '2025-03-01 12:00:00.0' as accepted,
    0 as prevrpt,
    'report.xml' as instance
from filers;

create table pre as
select
    filers.adsh,
    statements.report,
    lines.line,
    ['IS', 'BS', 'CF'][statements.report] as stmt,
    0 as inpth,
    ['Royalty', 'Plant', 'Lease', 'Patent', 'Freight'][lines.line % 5 + 1]
    || ['Domestic', 'Overseas', 'Special'][lines.line % 3 + 1]
    || ['Expense', 'Assets', 'Payments'][statements.report] as tag,
    'us-gaap/2024' as version,
    regexp_replace(tag, '([a-z])([A-Z])', '\1 \2', 'g') as plabel,
    0 as negating
from filers, range(1, 4) as statements (report), range(1, 16) as lines (line);

create table facts as
select
    pre.adsh,
    pre.tag,
    pre.version,
    years.year * 10000 + 1231 as ddate,
    if(pre.stmt = 'BS', 0, 4) as qtrs,
    'USD' as uom,
    '' as segments,
    '' as coreg
from pre, range(2022, 2025) as years (year);

insert into facts
select facts.* replace ('InvestmentIdentifier=Holding ' || slices.slice || ';' as segments)
from range(getvariable('slices')) as slices (slice)
inner join filers
    on filers.filer = if(getvariable('skewed'), 0, slices.slice % getvariable('filers'))
inner join facts using (adsh)
where facts.tag like 'Plant%Assets';

create table num as
select
    facts.*,
    1000 * (1 + md5_number_lower(
        concat(if(filers.is_shell, '', facts.adsh), facts.tag, facts.ddate, facts.segments)
    ) % 1000000) as value
from facts
inner join filers using (adsh);
