-- One row per measure over several figures that a filing has every input for: a ratio of the seed,
-- or the change in one line from a year before.
with

figures as (
    select * from {{ ref('filing_figures') }}
    where is_kept and not is_labelled
),

filers as (select * from {{ ref('filing_filers') }}),

inputs as (
    select
        *,
        {{ alternatives('lines') }} as needed,
        unnest(needed) as name
    from {{ ref('filing_ratios') }}
),

-- A 10-Q gives its cash flows only for the year to date, so its ratios cover that.
gathered as (
    select
        filing_key,
        concat_ws('|', filers.legal_name, filers.period_end) as report,
        inputs.names,
        inputs.lines,
        inputs.needed,
        inputs.formula,
        inputs.cues,
        inputs.questions,
        max(figures.qtrs) as qtrs,
        list(figures.figure_key order by figures.figure_key) as figure_keys,
        -- Any input's chunk can be the positive, and the others are then extra positives.
        arg_min(figures.chunk_key, {{ draw(['report', 'inputs.names', 'name']) }}) as chunk_key,
        bool_and(figures.earlier_value is not null) as has_year_before,
        string_agg(distinct figures.statement, ' and the ' order by figures.statement)
            as statements,
        bool_and(figures.statement is not null) as is_from_statements,
        string_agg(if(figures.place = 'sentence', name, figures.label), ' ' order by name)
            as printed_words
    from inputs
    inner join figures using (name)
    inner join filers using (filing_key)
    where figures.slice = '' and figures.qtrs in (0, filers.quarter)
    group by all
    having count(*) = len(inputs.needed) and count(distinct name) = count(*)
),

ratios as (
    select
        * exclude (names, cues),
        {{ alternatives('names') }} as names,
        {{ alternatives('cues') }} as cues,
        formula is not null and has_year_before
        and {{ draw(['report', 'lines', "'change'"]) }} < 0.25 as is_change
    from gathered
    -- Gross margin has two recipes, and one is enough.
    qualify row_number() over (partition by filing_key, gathered.names order by lines desc) = 1
)

select
    filing_key,
    'ratio' as kind,
    -- A measure with no formula is asked only in its own words.
    case when is_change then 'ratio_change' when formula is not null then 'ratio' end as shape,
    names[1] as topic,
    'ratio' as family,
    '' as slice,
    chunk_key,
    qtrs,
    names,
    if(is_change, [], {{ alternatives('questions') }}) as wordings,
    if(is_from_statements, statements, null) as source,
    formula,
    figure_keys,
    is_change or contains(coalesce(formula, ''), 'average') as needs_year_before,
    cues,
    printed_words
from ratios
union all by name
select
    filing_key,
    'ratio' as kind,
    'change' as shape,
    'change in ' || name as topic,
    'change' as family,
    slice,
    chunk_key,
    qtrs,
    names,
    statement as source,
    [figure_key] as figure_keys,
    true as needs_year_before,
    label as printed_words
from figures
where
    place != 'sentence'
    and value > 0
    and earlier_value > 0
    and earlier_value != value
    and unit != 'pure'
    and not contains(name, 'change in')
