-- One row per passage: a subject's text, cut to length, with a flag for each rule on its text.
-- depends_on: {{ ref('item_patterns') }}
with

sections as (select * from {{ ref('tenk_sections') }}),

subjects as (select * from {{ ref('item_subjects') }} where is_kept),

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

cut as (
    select
        * exclude (whole_body),
        case
            when len({{ item_words('whole_body') }}) <= {{ var('items_max_words') }} then whole_body
            -- Up to the last paragraph that fits and is no heading or lead-in to a list.
            else rtrim(regexp_extract(
                array_to_string(
                    string_split(replace(whole_body, e'\n\n', e'\n '), ' ')[:{{ var('items_max_words') }}],
                    ' '
                ),
                '(?s)^.*[.;?!)"”]\n'
            ), e'\n').replace(e'\n ', e'\n\n')
        end as body
    from whole
),

flagged as (
    select
        *,
        len({{ item_words('body') }}) as words,
        len(regexp_extract_all(body, '(?:^|\s)[$(]*\d')) / words as numeric_share,
        words < {{ var('items_min_words') }} as is_uncuttable,
        numeric_share > {{ var('items_passage_numeric_share') }} as is_numeric_passage,
        {{ item_matches('body', 'boilerplate') }} as is_boilerplate,
        {{ item_matches('body', 'risk_summary') }} as is_risk_summary,
        {{ item_matches("concat(heading, ' ', body)", 'whitespace_loss') }} as is_whitespace_loss,
        row_number() over (partition by filing_id, md5_number(body) order by passage_id) > 1
            as is_repeated_passage,
        not (
            is_uncuttable or is_numeric_passage or is_boilerplate or is_risk_summary
            or is_whitespace_loss or is_repeated_passage
        ) as is_kept
    from cut
)

select * from flagged
