-- One row per asked fact that has an unambiguous phrase, with its query.
with

asked as (select * from {{ ref('xbrl_asked_facts') }}),

phrases as (
    select * from {{ ref('xbrl_usable_phrases') }}
    where not is_ambiguous
),

companies as (select * from {{ ref('xbrl_companies') }}),

spoken_names as (select * from {{ ref('xbrl_spoken_names') }}),

periods as (select * from {{ ref('xbrl_spoken_periods') }}),

slices as (select * from {{ ref('xbrl_slices') }}),

statements as (select * from {{ ref('xbrl_statements') }}),

wordings as (
    select
        list_sort(list((style, wording)) filter (where style = 'card')) as fixed,
        list_sort(list((style, wording)) filter (where style != 'card')) as others
    from {{ ref('xbrl_query_wordings') }}
),

-- The fixed wording of the published dataset (the style `card`) keeps the filer's label if it can.
-- The other wordings draw from all of the line's phrases.
chosen_phrases as (
    select
        question_id,
        {{ redraw('asked.lot', 1) }} < {{ var('xbrl_card_wording_share') }} as is_fixed,
        min((
            phrases.needs_statement,
            if(
                is_fixed,
                list_position(['label', 'name', 'taxonomy', 'synonym'], phrases.source),
                {{ redraw('asked.lot', 'md5_number_lower(phrases.phrase) % 1000003') }}
                + if(phrases.source = 'taxonomy', 0.5, 0)
            ),
            phrases.phrase,
            phrases.source,
            if(phrases.needs_statement, ' on the ' || statements.spoken_name, '')
        )) as choice
    from asked
    inner join phrases using (question_id)
    inner join statements on asked.statement_id = statements.priority
    where not phrases.needs_statement or statements.spoken_name is not null
    group by all
),

parts as (
    select
        question_id,
        chosen.choice[3] as line,
        chosen.choice[4] as line_source,
        chosen.choice[5] as statement,
        coalesce(' ' || nullif(slices.wording, ''), '') as slice,
        {{ pick('if(chosen.is_fixed, wordings.fixed, wordings.others)', 'asked.lot', 2) }}
            as wording,
        case
            when chosen.is_fixed then companies.name
            when {{ redraw('asked.lot', 3) }} < 0.75 then spoken_names.short_name
            else spoken_names.full_name
        end as company,
        if(
            chosen.is_fixed,
            {
                preposition: if(asked.qtrs = 0, '', 'for the'),
                period: lower(periods.title[1]) || periods.title[2:]
            },
            {{ pick('periods.ways', 'asked.lot', 4) }}
        ) as way,
        ltrim(way['preposition'] || ' ' || way['period']) as moment
    from asked
    inner join chosen_phrases as chosen using (question_id)
    inner join companies using (company_id)
    inner join spoken_names using (company_id)
    inner join periods using (company_id, ddate, qtrs)
    left join slices using (spelling_id)
    cross join wordings
)

select
    question_id,
    wording[1] as query_style,
    line_source,
    {{ filled('wording[2]', {
        'company': 'company',
        "company's": possessive('company'),
        'line': 'line',
        'was': was_or_were('line'),
        'slice': 'slice',
        'statement': 'statement',
        'when': 'moment',
        'When': capitalized('moment'),
        'period': "way['period']",
    }) }} as query
from parts
