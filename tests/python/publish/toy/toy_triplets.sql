-- One row per query, with its positive and its hard negatives.
select * exclude (config) from ({{ triplets('toy', has_extra_positives=true) }})
