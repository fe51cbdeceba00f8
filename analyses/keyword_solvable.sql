-- The rows that keyword matching solves most easily. The margin is the share of the query's words
-- that the positive holds, less the highest share that a negative holds. Items give their own
-- `meta_lex_margin`, which leaves out stop words, the company and the year.
-- parameter dataset = all: the name of one dataset
-- parameter rows = 10: how many to show from each dataset
-- parameter searched = 400: how many rows to read from the start of each config and split
create or replace temp macro words(text) as string_split(
    translate(lower(text), e'\n,.:;?()''"', '          '), ' '
);

with

counted as (
    select
        *,
        list_distinct(list_filter(words(query), lambda word: word != '')) as asked,
        list_transform(
            [array_to_string(positives, ' ')] || negatives,
            lambda text: len(list_intersect(asked, words(text)))
        ) as held
    from triplets
    where
        position < cast(getvariable('searched') as integer)
        and lower(getvariable('dataset')) in ('all', dataset)
),

margins as (
    select
        dataset, config, row_id,
        round(coalesce(margin, (held[1] - list_max(held[2:])) / len(asked)), 3) as margin,
        query
    from counted
)

select * from margins
qualify
    row_number() over (partition by dataset order by margin desc, row_id, config)
    <= cast(getvariable('rows') as integer)
order by dataset, margin desc, row_id, config;
