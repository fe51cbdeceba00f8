-- One row per row of any quarter's sub.txt. Of the copies of one filing, the first is kept.
with

quarters as (select * from {{ ref('dera_quarters') }}),

landed as (select * from {{ dera_landed(ref('dera_quarters'), ['sub']) }}),

numbered as (
    select
        landed.*,
        quarters.source_file,
        row_number() over preference as copy_number,
        first_value(landed.quarter_id) over preference as kept_quarter_id
    from landed
    inner join quarters on landed.quarter_id = quarters.quarter_id
    window preference as (
        partition by landed.adsh
        -- A quarter that the SEC reissued in today's layout has slices that its first issue lacks.
        order by
            quarters.has_segments_column desc,
            quarters.quarter desc,
            quarters.checksum asc,
            landed.prevrpt desc,
            landed asc
    )
)

select * from numbered -- noqa: AM04
