-- No two documents of a row are over the Jaccard cap, counted on the lines as rendered. A negative
-- that equals its positive is caught here too.
with

documents as (select * from {{ ref('xbrl_row_documents') }}),

texts as not materialized (select * from {{ ref('xbrl_page_texts') }}),

suspects as (
    select
        config,
        question_id,
        later.rank,
        list_distinct(later_text.lines[later.first_line:later.last_line]) as later_lines,
        list_distinct(earlier_text.lines[earlier.first_line:earlier.last_line]) as earlier_lines
    from documents as later
    inner join documents as earlier using (config, question_id)
    inner join texts as later_text on later.page_id = later_text.page_id
    inner join texts as earlier_text on earlier.page_id = earlier_text.page_id
    where earlier.rank < later.rank and {{ may_be_alike('earlier', 'later') }}
)

select * from suspects
where {{ jaccard('later_lines', 'earlier_lines') }} > {{ var('xbrl_max_jaccard') }}
