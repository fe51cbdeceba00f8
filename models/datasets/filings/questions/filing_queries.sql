-- One row per question that is asked, with its query and the layout of its documents.
with

questions as (
    select * from {{ ref('filing_questions') }}
    where is_kept
),

filers as (select * from {{ ref('filing_filers') }}),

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

spoken as ({{ spoken_periods('periods') }}),

shapes as (
    select
        shape,
        list(wording order by wording) as wordings
    from {{ ref('filing_wordings') }}
    group by shape
),

layouts as (select list(header order by header) as headers from {{ ref('filing_layouts') }}),

chosen as (
    select
        questions.* exclude (wordings),
        -- A wording is open to a question that can fill it, and that it leaves nothing out of.
        list_filter(coalesce(questions.wordings, []), lambda wording:
            questions.slice = '' or contains(wording, '{slice}')) as own_wordings,
        list_filter(coalesce(shapes.wordings, []), lambda wording:
            questions.source is not null or not contains(wording, '{source}')) as shared_wordings,
        {{ pick(
            'if(shared_wordings = [] or (own_wordings != [] and ' ~ redraw('lot', 1)
            ~ ' < 0.45), own_wordings, shared_wordings)', 'lot', 2
        ) }} as wording,
        {{ pick('questions.names', 'lot', 3) }} as name,
        -- A user's own chunks stay as they are.
        if(
            {{ redraw('lot', 4) }} < {{ var('filings_header_share') }} and not chunks.is_users,
            {{ pick('layouts.headers', 'lot', 5) }}, ''
        ) as header,
        {{ redraw('lot', 6) }} < 0.5 and not chunks.is_users as has_spaces,
        {{ redraw('lot', 7) }} < {{ var('filings_ticker_share') }}
        * if(header = '', 1, if(contains(header, '{ticker}'), 2, 0))
        and filers.ticker is not null and questions.fixed_query is null as says_ticker,
        if(says_ticker, filers.ticker, filers.company) as company,
        filers.form,
        -- A balance, a note or a subject belongs to the year, or in a 10-Q to the quarter.
        if(filers.quarter = 4, 4, 1) as own_qtrs,
        if(kind in ('note', 'subject'), own_qtrs, questions.qtrs) as said_qtrs
    from questions
    inner join filers using (filing_key)
    inner join {{ ref('chunks') }} as chunks using (chunk_key)
    left join shapes using (shape)
    cross join layouts
),

timed as (
    select
        chosen.*,
        {{ pick('span.ways', 'lot', 8) }} as span_way,
        {{ pick('instant.ways', 'lot', 8) }} as instant_way,
        instant_way['preposition'] || ' ' || instant_way['period'] as at_end,
        if(said_qtrs = 0, at_end, span_way['preposition'] || ' ' || span_way['period']) as moment
    from chosen
    inner join spoken as span
        on chosen.filing_key = span.filing_key and if(said_qtrs = 0, own_qtrs, said_qtrs) = span.qtrs
    inner join spoken as instant on chosen.filing_key = instant.filing_key and instant.qtrs = 0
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
        {{ was_or_were("coalesce(name, '')") }} as was,
        coalesce(fixed_query, {{ filled('wording', {
            'company': 'company',
            "company's": possessive('company'),
            'subject': 'name || slice',
            'slice': 'slice',
            'was': 'was',
            'Was': "'W' || was[2:]",
            'when': 'moment',
            'When': 'upper(moment[1]) || moment[2:]',
            'at': 'at_end',
            'period': "span_way['period']",
            'report': "if(contains(span_way['preposition'], 'the'), form || ' for the ' || span_way['period'],"
                ~ " span_way['period'] || ' ' || form)",
            'source': 'source',
            'formula': 'formula',
            'move': pick("if(rose, ['rise', 'increase'], ['fall', 'drop', 'decline'])", 'lot', 9),
            'higher': "if(rose, 'higher', 'lower')",
        }) }}) as query
    from timed
)

select
    * exclude (was),
    {{ content_id(["'filings'", 'query']) }} as row_id,
    -- An amended filing repeats the questions of its original.
    row_number() over (partition by lower(query) order by question_key) > 1 as is_repeated_query,
    not is_repeated_query as is_kept
from worded
