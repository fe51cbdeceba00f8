-- One row per TAT-QA question, with its evidence and its negatives.
select * exclude (meta_company, meta_year) from ({{ qa_triplets('tatqa') }})
