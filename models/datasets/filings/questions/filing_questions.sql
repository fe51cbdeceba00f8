-- One row per question that a filing could be asked, of any kind, flagged if it is over a quota.
{%- set kinds = ['figure', 'ratio', 'note', 'driver', 'subject'] %}
{%- set sources = kinds + ['worded_driver'] + (['item'] if 'items' in named_datasets() else []) %}
with

filers as (
    select * from {{ ref('filing_filers') }}
    where is_usable
),

families as (select * from {{ ref('filing_families') }}),

offered as (
    {%- for source in sources %}
        select * from {{ ref('filing_' ~ source ~ '_questions') }}
        {{ 'union all by name' if not loop.last }}
    {%- endfor %}
),

drawn as (
    select
        cast(row_number() over (
            order by filing_key, kind, family, topic, slice, offered.qtrs, fixed_query, chunk_key
        ) as integer) as question_key,
        offered.* replace (coalesce(offered.qtrs, filers.quarter) as qtrs),
        filers.company_key,
        filers.is_amendment,
        not filers.is_kept as is_other_company,
        -- An amendment draws the lots of its original, and so repeats its queries.
        {{ lot([
            'legal_name', 'period_end', 'kind', 'topic', 'slice', 'offered.qtrs', 'fixed_query'
        ]) }} as lot,
        -- The lines that go by many names are the ones that people ask about most.
        {{ redraw('lot', 0) }} / len(coalesce(names, ['']) || coalesce(wordings, [])) ** 2
            as chance
    from offered
    inner join filers using (filing_key)
),

-- Within a family, each topic has two turns before any has a third.
rounds as (
    select
        *,
        (1 + row_number() over (
            partition by filing_key, kind, family, topic order by chance, question_key
        )) // 2 as round
    from drawn
),

-- Families take turns, so that statements, tables, sentences and segments are all asked about.
turns as (
    select
        rounds.*,
        row_number() over (
            partition by filing_key, kind, family order by round, chance, question_key
        ) / coalesce(families.weight, 1) as turn
    from rounds
    left join families using (family)
),

places as (
    select
        * exclude (chance, round, turn),
        row_number() over (partition by filing_key, kind order by turn, lot, question_key)
        > case kind
            {%- for kind in kinds %}
                when '{{ kind }}' then {{ var('filings_' ~ kind ~ '_rows') }}
            {%- endfor %}
        end as is_over_filing_quota
    from turns
)

select
    *,
    not is_over_filing_quota and row_number() over (
        partition by company_key, is_over_filing_quota order by is_amendment, lot, question_key
    ) > {{ var('filings_company_rows') }} as is_over_company_quota,
    not is_other_company and not is_over_filing_quota and not is_over_company_quota as is_kept
from places
