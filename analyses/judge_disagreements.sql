-- The Item negatives on which LLM judges disagreed, the most evenly split first, with what became
-- of each. The local back end has one judge, so see `closest_calls` for it.
-- parameter rows = 20: how many to show
-- dataset: items
with

votes as (
    select
        positive_id,
        passage_id,
        list(role order by role) filter (verdict) as flagged_by,
        list(role order by role) filter (not verdict) as cleared_by,
        min(quote) as quote
    from item_verdicts
    where passage_id != positive_id and role != 'panel'
    group by all
    having bool_or(verdict) and bool_or(not verdict)
)

select
    asked.row_id,
    asked.query,
    labels.subject as negative,
    votes.flagged_by,
    votes.cleared_by,
    case
        when negatives.is_extra_positive then 'extra positive'
        when negatives.deleted_by is not null then 'deleted by ' || negatives.deleted_by
        else 'cleared'
    end as outcome,
    votes.quote
from votes
inner join item_negatives as negatives using (positive_id, passage_id)
inner join item_locations as labels using (passage_id)
inner join item_rows as asked on votes.positive_id = asked.passage_id
order by abs(len(flagged_by) - len(cleared_by)), asked.row_id, negative
limit cast(getvariable('rows') as integer);
