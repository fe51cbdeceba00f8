-- One row per question that a filing could be asked, of any kind, flagged if it is over a quota.
{%- set kinds = ['figure', 'ratio', 'note', 'driver', 'subject'] %}
with

filers as (select * from {{ ref('filing_filers') }}),

offered as (
    {%- for source in kinds + ['worded_driver', 'item'] %}
    select * from {{ ref('filing_' ~ source ~ '_questions') }}
    {{ 'union all by name' if not loop.last }}
    {%- endfor %}
),

drawn as (
    select
        offered.* replace (coalesce(offered.qtrs, filers.quarter) as qtrs),
        filers.company_key,
        not filers.is_kept as is_other_company,
        {{ lot(['filers.legal_name', 'filers.period_end', 'kind', 'topic', 'slice', 'offered.qtrs', 'fixed_query']) }} as lot,
        -- The lines that go by many names are the ones that people ask about most.
        {{ redraw('lot', 0) }} / len(coalesce(offered.names, ['']) || coalesce(offered.wordings, []))
            as chance
    from offered
    inner join filers using (filing_key)
    where filers.is_usable
),

-- Families take turns, so that statements, tables, sentences and segments are all asked about.
-- Within one, each topic has a turn before any has a second.
repeats as (
    select
        *,
        row_number() over (partition by filing_key, kind, family, topic order by chance, lot) as repeat
    from drawn
),

turns as (
    select
        *,
        row_number() over (partition by filing_key, kind, family order by (repeat + 1) // 2, chance, lot)
        / case family when 'statement' then 2 when 'ratio' then 3 when 'label' then 0.5 else 1 end
            as turn
    from repeats
),

places as (
    select
        *,
        row_number() over (partition by filing_key, kind order by turn, lot, topic, slice) > case kind
            {%- for kind in kinds %}
            when '{{ kind }}' then {{ var('filings_' ~ kind ~ '_rows') }}
            {%- endfor %}
        end as is_over_filing_quota
    from turns
)

select
    cast(row_number() over (order by filing_key, kind, family, topic, slice, qtrs, fixed_query) as integer)
        as question_key,
    * exclude (chance, repeat, turn),
    not is_over_filing_quota and row_number() over (
        partition by company_key, is_over_filing_quota order by lot, filing_key, topic
    ) > {{ var('filings_company_rows') }} as is_over_company_quota,
    not (is_other_company or is_over_filing_quota or is_over_company_quota) as is_kept
from places
