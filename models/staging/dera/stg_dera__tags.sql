-- One row per row of tag.txt. A standard tag returns in every quarter that uses it.
{{ config(materialized='view') }}

select
    tag,
    version,
    custom,
    datatype,
    iord,
    crdr,
    tlabel
from {{ dera_landed(ref('dera_quarters'), ['tag']) }}
