-- One row per source, config and layout: the collisions in train, as exported and under a shuffle.
{{ collisions(ref('qa_entries'), ref('qa_positions')) }}
