-- One row per query, with its positive and its hard negatives.
select * exclude (config) from ({{ triplets('item', has_extra_positives=true) }})
