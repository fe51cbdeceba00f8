-- One row per positive and sibling that may share a long run of words, with the length of their
-- longest run as a share of the shorter passage.
with

siblings as (select * from {{ ref('item_siblings') }}),

passages as (
    select
        passage_id,
        words,
        replace(body, e'\n\n', ' ') as text
    from {{ ref('item_passages') }}
    where passage_id in (
        select positive_id from siblings
        union
        select passage_id from siblings
    )
),

pairs as (
    select
        siblings.positive_id,
        siblings.passage_id,
        if(positive.words < negative.words, positive.text, negative.text) as shorter,
        if(positive.words < negative.words, negative.text, positive.text) as longer,
        greatest(cast(strlen(shorter) * {{ var('items_shared_run_share') }} / 3 as integer), 1)
            as step
    from siblings
    inner join passages as positive on siblings.positive_id = positive.passage_id
    inner join passages as negative on siblings.passage_id = negative.passage_id
),

-- Comparing every word is slow, so short snippets are cut from the shorter passage, a step apart. A
-- run that is too long spans about three steps and must contain a snippet. Nearly every pair has no
-- snippet in common.
suspects as (
    select
        positive_id,
        passage_id
    from pairs
    where list_bool_or(list_transform(
        range(1, length(shorter) - step, step),
        lambda start: contains(longer, substr(shorter, start, least(step, 40)))
    ))
),

places as (
    select
        passage_id,
        words,
        unnest(string_split(text, ' ')) as spelling,
        unnest(range(words)) as place
    from passages
    where passage_id in (
        select positive_id from suspects
        union
        select passage_id from suspects
    )
),

-- Within a run of shared words, both places and the count of matches go up by one at each word.
-- Their differences, `shift` and `run`, stay the same and so identify the run.
matches as (
    select
        suspects.*,
        least(positive.words, negative.words) as shorter_words,
        positive.place - negative.place as shift,
        positive.place - row_number() over (
            partition by suspects.positive_id, suspects.passage_id, positive.place - negative.place
            order by positive.place
        ) as run
    from suspects
    inner join places as positive on suspects.positive_id = positive.passage_id
    inner join places as negative
        on suspects.passage_id = negative.passage_id and positive.spelling = negative.spelling
),

runs as (
    select
        positive_id,
        passage_id,
        count(*) / any_value(shorter_words) as run_share
    from matches
    group by positive_id, passage_id, shift, run
)

select
    positive_id,
    passage_id,
    max(run_share) as run_share
from runs
group by all
