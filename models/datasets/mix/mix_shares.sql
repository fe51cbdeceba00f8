-- One row per kind of row, with the share that its var asks for and the rows that it gets.
with

supply as (
    select
        kind,
        count(*) as offered
    from {{ ref('mix_offers') }}
    where is_sound
    group by all
),

weights as (
    select
        kinds.*,
        coalesce(supply.offered, 0) as offered,
        {{ mix_var("'mix_' || kinds.kind || '_share'") }} as weight,
        {{ mix_var("'mix_rows'") }} as most_rows
    from {{ ref('mix_kinds') }} as kinds
    left join supply using (kind)
),

-- A kind with no rows is passed over, and the others are scaled to sum to 1.
scaled as (
    select
        *,
        if(offered > 0 and weight > 0, weight / sum(weight) filter (offered > 0) over (), null)
            as asked_share,
        offered / asked_share as room
    from weights
),

-- The shares hold, so a producer's scarcest kind limits the size. The largest producer decides, or
-- a few 10-Ks would shrink a mix of many DERA quarters.
limited as (
    select
        *,
        min(room) filter (sets_size) over (partition by producer) as producer_room
    from scaled
),

sized as (
    select
        *,
        least(
            coalesce(max(producer_room) over (), min(room) over ()), most_rows
        ) as size,
        least(offered, cast(coalesce(round(size * asked_share), 0) as bigint)) as rows
    from limited
)

select
    kind,
    producer,
    asks_for,
    weight,
    offered,
    asked_share,
    sized.rows,
    sized.rows / nullif(sum(sized.rows) over (), 0) as share,
    coalesce(share < 0.5 * asked_share and sized.rows = offered, false) as is_short
from sized
