-- One row per query of the mix, with its positive and its hard negatives.
select * exclude (config) from ({{ triplets('mix') }})
