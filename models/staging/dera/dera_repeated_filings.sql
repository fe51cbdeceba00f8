-- One row per copy of a filing beyond the one that is kept.
with

copies as (select * from {{ ref('dera_filing_copies') }})

select
    adsh,
    copy_number,
    quarter_id,
    source_file,
    quarter_id = kept_quarter_id as is_in_kept_quarter
from copies
where copy_number > 1
