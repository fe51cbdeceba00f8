-- One row per row label that can stand in a query by itself, as a phrase. It serves for the lines
-- that have no plain name.
with

facts as (select * from {{ ref('chunk_facts') }}),

labels as (
    select distinct
        concept,
        label
    from facts
    where is_in_table and dimensions = '' and len(label) < 100
),

-- "Inventories" in the table of deferred taxes is not the inventory. A label has to say most of
-- what its tag says, which here is DeferredTaxAssetsInventory.
compared as (
    select
        *,
        split_part(concept, ':', 2) as tag,
        list_filter(
            {{ stems(rewritten('tag', 'words')) }},
            lambda stem: not {{ matches('stem', 'tag_filler', 'filing_patterns') }}
        ) as tag_stems
    from labels
    where
        len(list_intersect(tag_stems, {{ stems('label') }})) >= greatest(2, 0.75 * len(tag_stems))
        and not {{ matches('tag', 'change_tag') }}
),

worded as (
    select
        concept,
        label,
        {{ rewritten(rewritten('label', 'shown_label'), 'arithmetic') }} as bare_label,
        {{ in_lower_case('bare_label') }} as lower_label,
        {{ rewritten('lower_label', 'asked_label') }} as phrase
    from compared
)

select
    concept,
    label,
    phrase
from worded
where
    not {{ matches('phrase', 'unsayable') }}
    and not {{ matches('phrase', 'vague_label') }}
    and not {{ matches('phrase', 'unspoken_label', 'filing_patterns') }}
