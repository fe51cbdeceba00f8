-- One row per question that XBRL offers the mix, with a flag for each rule that can leave it out.
with

shares as ({{ mix_shares() }}),

offered as (
    select * from {{ ref('mix_section_rows') }}
    union all by name
    select * from {{ ref('mix_table_rows') }}
),

flagged as (
    select
        *,
        len(negatives) < {{ var('mix_min_negatives') }} as has_too_few_negatives,
        -- Of two rows with one query, the one from `section` stays.
        row_number() over (
            partition by lower(query) order by kind in ('line', 'statement'), row_id
        ) > 1 as is_twin,
        not has_too_few_negatives and not is_twin as is_sound
    from offered
),

-- The shares hold, so the scarcest kind sets the size. A kind with no rows at all is passed over.
supply as (
    select
        kind,
        shares.share,
        count(*) / shares.share as room
    from flagged
    inner join shares using (kind)
    where flagged.is_sound
    group by kind, shares.share
),

quotas as (
    select
        kind,
        least(min(room) over (), {{ var('mix_rows') }}) as size,
        round(size * share) as quota
    from supply
)

select
    flagged.* exclude (is_sound),
    quotas.size as mix_size,
    flagged.is_sound and row_number() over (
        partition by kind, flagged.is_sound order by flagged.chance, flagged.row_id
    ) > coalesce(quotas.quota, 0) as is_over_share,
    flagged.is_sound and not is_over_share as is_kept
from flagged
left join quotas using (kind)
