-- One row per line that its tag would call "revenue" or the like, while its statement shows that it
-- is only a part of that.
with

lines as not materialized (
    select
        adsh,
        report,
        tag,
        plabel as label
    from {{ ref('stg_dera__lines') }}
    where not inpth
),

parts as (
    {{ partial_lines('lines', ['adsh', 'report']) }}
)

select
    adsh,
    report,
    tag,
    true as is_partial
from parts
