-- One row per question that is asked, with its query and the layout of its documents.
with

questions as (
    select * from {{ ref('filing_questions') }}
    where is_kept
),

filers as (select * from {{ ref('filing_filers') }}),

chunks as (select * from {{ ref('filing_chunk_traits') }}),

shapes as (
    select
        shape,
        list(wording order by wording) as wordings
    from {{ ref('filing_wordings') }}
    group by shape
),

layouts as (select list(header order by header) as headers from {{ ref('filing_layouts') }}),

periods as (
    select
        filing_key,
        ddate,
        period_end as end_date,
        year_end_month,
        fiscal_years,
        unnest(list_distinct([0, 1, quarter])) as qtrs
    from filers
    where is_kept
),

spoken as (
    {{ spoken_periods('periods') }}
),

-- A wording is open to a question that can fill it, and that it leaves nothing out of.
open_wordings as (
    select
        questions.* exclude (wordings),
        list_filter(
            coalesce(questions.wordings, []),
            lambda wording: questions.slice = '' or contains(wording, '{slice}')
        ) as own,
        list_filter(
            coalesce(shapes.wordings, []),
            lambda wording: questions.source is not null or not contains(wording, '{source}')
        ) as shared,
        shared = [] or (own != [] and {{ redraw('lot', 1) }} < 0.45) as takes_own
    from questions
    left join shapes using (shape)
),

chosen as (
    select
        open_wordings.*,
        {{ pick('if(takes_own, own, shared)', 'lot', 2) }} as wording,
        {{ pick('names', 'lot', 3) }} as name,
        -- A user's own chunks stay as they are.
        {{ redraw('lot', 4) }} < {{ var('filings_header_share') }} and not is_users as has_header,
        if(has_header, {{ pick('layouts.headers', 'lot', 5) }}, '') as header,
        {{ redraw('lot', 6) }} < 0.5 and not is_users as has_spaces,
        -- Half of the layouts show the ticker, and queries use it under those alone.
        case when header = '' then 1 when contains(header, '{ticker}') then 2 else 0 end as odds,
        {{ redraw('lot', 7) }} < {{ var('filings_ticker_share') }} * odds
        and filers.ticker is not null and fixed_query is null as says_ticker,
        if(says_ticker, filers.ticker, filers.company) as company,
        filers.form,
        if(kind in ('note', 'subject') or qtrs = 0, filers.own_qtrs, qtrs) as span_qtrs,
        kind not in ('note', 'subject') and qtrs = 0 as is_balance
    from open_wordings
    inner join filers using (filing_key)
    inner join chunks using (filing_key, chunk_key)
    cross join layouts
),

timed as (
    select
        chosen.*,
        {{ pick('spans.ways', 'lot', 8) }} as span,
        {{ pick('instants.ways', 'lot', 8) }} as instant,
        instant['preposition'] || ' ' || instant['period'] as at_end,
        if(is_balance, at_end, span['preposition'] || ' ' || span['period']) as moment,
        -- One says "10-K for the year ended June 2024", but "FY24 10-K".
        if(
            contains(span['preposition'], 'the'),
            form || ' for the ' || span['period'],
            span['period'] || ' ' || form
        ) as report,
        {{ was_or_were("coalesce(name, '')") }} as was
    from chosen
    inner join spoken as spans
        on chosen.filing_key = spans.filing_key and chosen.span_qtrs = spans.qtrs
    inner join spoken as instants on chosen.filing_key = instants.filing_key and instants.qtrs = 0
),

worded as (
    select
        question_key,
        filing_key,
        lot,
        name,
        company,
        header,
        has_spaces,
        says_ticker,
        is_amendment,
        coalesce(fixed_query, {{ filled('wording', {
            'company': 'company',
            "company's": possessive('company'),
            'subject': 'name || slice',
            'slice': 'slice',
            'was': 'was',
            'Was': capitalized('was'),
            'when': 'moment',
            'When': capitalized('moment'),
            'at': 'at_end',
            'period': "span['period']",
            'report': 'report',
            'source': 'source',
            'formula': 'formula',
            'move': pick("if(rose, ['rise', 'increase'], ['fall', 'drop', 'decline'])", 'lot', 9),
            'higher': "if(rose, 'higher', 'lower')",
        }) }}) as query
    from timed
)

select
    * exclude (is_amendment),
    {{ content_id(["'filings'", 'query']) }} as row_id,
    -- An amended filing repeats the queries of its original, which keeps them.
    row_number() over (partition by lower(query) order by is_amendment, question_key) > 1
        as is_repeated_query,
    not is_repeated_query as is_kept
from worded
