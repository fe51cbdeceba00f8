-- One row per company, with its name as people write it: "Ford Motor Co" and "Ford Motor".
-- depends_on: {{ ref('xbrl_rewrites') }}
with

companies as (select * from {{ ref('xbrl_companies') }}),

name_words as (select * from {{ ref('xbrl_name_words') }}),

shortened as (
    select
        *,
        {{ rewritten('bare_name', 'spoken_name') }} as full_name,
        {{ rewritten('full_name', 'short_name') }} as short_name,
        trim(regexp_replace(short_name, '\W+', ' ', 'g')) || ' ' as short_key
    from companies
),

-- "Duke Energy" could be Duke Energy Carolinas. Names that begin alike sort side by side.
forms as (
    select
        company_id,
        name[len(bare_name) + 1:] as suffix,
        unnest([
            full_name,
            if(
                len(short_name) < 2
                or starts_with(lead(short_key) over by_name, short_key)
                or short_key = lag(short_key) over by_name,
                full_name, short_name
            )
        ]) as form,
        unnest([false, true]) as is_short
    from shortened
    window by_name as (order by short_key, company_id)
),

pieces as (
    select
        *,
        unnest(regexp_extract_all(form, '[\pL'']+|[^\pL'']+')) as piece,
        generate_subscripts(regexp_extract_all(form, '[\pL'']+|[^\pL'']+'), 1) as place
    from forms
),

cased as (
    select
        pieces.*,
        case
            when piece = 'COM' and contains(form, '.COM') then 'com'
            when name_words.word is not null then name_words.spelling
            -- Short words and those without a vowel are initials: EOG, CSX, NYSE.
            when len(piece) <= 3 or not regexp_matches(piece, '[AEIOU].') then piece
            when regexp_matches(piece, '^(MC|O'')')
                then left(piece, 1) || lower(piece[2]) || piece[3] || lower(piece[4:])
            else left(piece, 1) || lower(piece[2:])
        end as spelling
    from pieces
    left join name_words on pieces.piece = name_words.word
)

select
    company_id,
    string_agg(spelling, '' order by place) filter (where not is_short) || suffix as full_name,
    string_agg(spelling, '' order by place) filter (where is_short) || suffix as short_name
from cased
group by company_id, suffix
