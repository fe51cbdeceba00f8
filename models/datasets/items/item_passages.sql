-- One row per passage, which is a subject's text cut to length. Flags say why a passage is
-- unusable.
-- depends_on: {{ ref('item_patterns') }}
with

sections as (select * from {{ ref('tenk_sections') }}),

subjects as (
    select * from {{ ref('item_subjects') }}
    where is_kept
),

parts as (
    select
        passage_id,
        filing_id,
        unnest(range(position + 1, last_position + 1)) as position
    from subjects
),

sub_points as (
    select
        passage_id,
        string_agg(concat_ws(e'\n\n', heading, nullif(body, '')), e'\n\n' order by position) as body
    from parts
    inner join sections using (filing_id, position)
    where body != '' or heading is not null
    group by passage_id
),

whole as (
    select
        subjects.passage_id,
        subjects.filing_id,
        subjects.item,
        subjects.heading,
        concat_ws(e'\n\n', nullif(sections.body, ''), sub_points.body) as whole_body
    from subjects
    inner join sections using (filing_id, position)
    left join sub_points using (passage_id)
),

-- The sections hold no tables, so a sentence that introduces one is taken out.
prose as (
    select
        * exclude (whole_body),
        if(
            {{ item_matches('whole_body', 'table_lead_in') }},
            trim(regexp_replace(
                regexp_replace(whole_body, {{ item_pattern('table_lead_in') }}, '', 'gi'),
                '\s*\n\s*',
                e'\n\n',
                'g'
            ), e' \n'),
            whole_body
        ) as whole_body
    from whole
),

-- The text is split into words to be cut. The last word of each paragraph keeps its line break, so
-- that the paragraphs survive.
openings as (
    select
        * exclude (whole_body),
        string_split(replace(whole_body, e'\n\n', e'\n '), ' ') as spellings,
        len(spellings) > {{ var('items_max_words') }} as is_long,
        if(is_long, array_to_string(spellings[:{{ var('items_max_words') }}], ' '), whole_body)
            as opening
    from prose
),

-- A long passage ends with the last paragraph that fits and closes a sentence, so never with a
-- heading or the colon before a list.
cut as materialized (
    select
        * exclude (spellings, is_long, opening),
        if(
            is_long,
            replace(rtrim(regexp_extract(opening, '(?s)^.*[.;?!)"”]\n'), e'\n'), e'\n ', e'\n\n'),
            opening
        ) as body,
        if(is_long, len({{ item_words('body') }}), len(spellings)) as words
    from openings
),

firsts as (
    select min(passage_id) as passage_id from cut
    group by filing_id, body
),

flagged as (
    select
        cut.*,
        len(regexp_extract_all(body, '(?:^|\s)[$(]*\d')) / words as numeric_share,
        words < {{ var('items_min_words') }} as is_uncuttable,
        numeric_share > {{ var('items_passage_numeric_share') }} as is_numeric_passage,
        {{ item_matches('body', 'boilerplate') }} as is_boilerplate,
        {{ item_matches('body', 'risk_summary') }} as is_risk_summary,
        {{ item_matches("concat(heading, ' ', body)", 'whitespace_loss') }} as is_whitespace_loss,
        {{ item_matches('body', 'fragment') }} as is_fragment,
        firsts.passage_id is null as is_repeated_passage,
        not(
            is_uncuttable or is_numeric_passage or is_boilerplate or is_risk_summary
            or is_whitespace_loss or is_fragment or is_repeated_passage
        ) as is_kept
    from cut
    left join firsts using (passage_id)
)

select * from flagged
