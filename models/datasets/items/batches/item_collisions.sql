-- One row per layout: the collisions in train, as exported and under a shuffle.
{{ collisions(ref('item_entries'), ref('item_positions')) }}
