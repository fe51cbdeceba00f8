-- Shipped rows that break a promise of the card, checked on the published columns.
select row_id
from {{ ref('item_triplets') }}
where
    list_contains(hard_negatives, document)
    or list_has_any(hard_negatives, extra_positives)
    or len(list_distinct(hard_negatives)) < len(hard_negatives)
    or len(hard_negatives) > {{ var('items_max_negatives') }}
    or meta_query_overlap > {{ var('items_query_overlap') }} + 0.0001
    or (
        len(meta_flags) = 0
        and (
            len(hard_negatives) < {{ var('items_min_negatives') }}
            or meta_same_item_negs < {{ var('items_same_item_negatives') }}
            or meta_lex_margin > {{ var('items_lexical_margin') }} + 0.0001
        )
    )
