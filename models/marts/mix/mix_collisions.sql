-- One row per layout: the collisions in train, as exported and under a shuffle.
{{ collisions(ref('mix_entries'), ref('mix_positions')) }}
