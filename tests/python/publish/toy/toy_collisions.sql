-- One row per config and layout: the collisions in train, as exported and under a shuffle.
{{ collisions(ref('toy_positions')) }}
